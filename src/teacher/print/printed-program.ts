import { html, nothing, type TemplateResult } from 'lit';
import { texts } from '../../../blocks/texts.ts';
import { icon } from '../../elements/icons.ts';
import type { Game } from '../../engine/game.ts';
import { blockName, bodiesOf, STATEMENT_KEYS, type Program, type Statement } from '../../language/program.ts';
import { blockWords } from '../../solver/hints/block-words.ts';

/** A program as outlined blocks, in the words that pupils see on theirs. */
export function printedProgram(program: Program, game: Game, lang: string): TemplateResult[] {
  return runsOf(program).map(({ statement, times }) => {
    const [body, otherwise] = bodiesOf(statement);
    const head = otherwise && typeof statement !== 'string' ? { ...statement, else: undefined } : statement;
    const mouth = (inside: Program): TemplateResult =>
      html`<div class="mouth">${printedProgram(inside, game, lang)}</div>`;
    return html`${printedBlock(head, game, lang, times)} ${body && mouth(body)}
    ${
      otherwise &&
      html`<div class="block holds">${texts('else')(lang)}</div>
        ${mouth(otherwise)}`
    }`;
  });
}

export function printedBlock(statement: Statement, game: Game, lang: string, times = 1): TemplateResult {
  const action = game.actions[blockName(statement)];
  return html`<div class="block ${bodiesOf(statement).length ? 'holds' : ''}">
    ${action ? icon(action.icon) : nothing} ${blockWords(statement, game)(lang)} ${times > 1 ? `× ${times}` : nothing}
  </div>`;
}

/** A block of the toolbox, with blanks where a pupil fills it in. Sums and sensors are not blocks of their own here. */
export function offeredBlock(name: string, game: Game, lang: string): unknown {
  if (name in game.actions) return printedBlock(name, game, lang);
  const keys = name === 'ifElse' ? (['if', 'else'] as const) : STATEMENT_KEYS.filter((key) => key === name);
  const words = keys.map((key) => texts(key as Exclude<typeof key, 'action'>)(lang).replace(/\{\w+\}/g, '…'));
  return words.length ? html`<div class="block holds">${words.join(' ')}</div>` : nothing;
}

/** Past this many blocks, a program would fill its page, so equal actions in a row are counted. */
const LONG = 24;

function runsOf(program: Program): { statement: Statement; times: number }[] {
  const runs: { statement: Statement; times: number }[] = [];
  for (const statement of program) {
    const last = runs.at(-1);
    if (program.length > LONG && last?.statement === statement) last.times++;
    else runs.push({ statement, times: 1 });
  }
  return runs;
}

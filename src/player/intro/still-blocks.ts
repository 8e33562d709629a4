import { css, html, nothing, type TemplateResult } from 'lit';
import type { RunMarks } from '../../../blocks/editor.ts';
import { stacksOf } from '../../../blocks/from-program.ts';
import { ICONS } from '../../../blocks/icons.ts';
import type { Extension } from '../../../blocks/extension.ts';
import type { PlainBlock } from '../../../blocks/plain-blocks.ts';
import { COLOURS, shapeOf, signLabel, wordOf, type Socket } from '../../../blocks/shapes.ts';
import { texts } from '../../../blocks/texts.ts';
import { readStacks } from '../../../blocks/to-program.ts';
import type { Program } from '../../core/language/program.ts';
import type { Vocabulary } from '../../core/language/vocabulary.ts';
import type { Lab } from '../../ui/context/lab.ts';
import { icon } from '../../ui/kit/icons.ts';

export interface StillLanguage {
  readonly vocabulary: Vocabulary;
  readonly extension?: Extension;
}

/** A program as small blocks to look at, with the editor's colours, icons and words. */
export function stillBlocks(program: Program, language: StillLanguage, marks: RunMarks | null, lab: Lab): unknown {
  const { vocabulary, extension } = language;
  const { pieces } = readStacks(stacksOf(program, [], vocabulary), vocabulary);
  const words = (text: string): unknown =>
    lab.preferences.iconsOnly ? html`<span class="unseen">${text}</span>` : text;

  function face(piece: PlainBlock, socket?: Socket): TemplateResult {
    const { sockets, ...shape } = shapeOf(piece, language);
    const value = String(piece.fields?.[piece.type]);
    const word = piece.type === 'test' ? wordOf(vocabulary.conditions, value) : extension?.wordOfValue(piece, socket);
    const { label, icon: picture } = word ?? shape;
    const field = (name: string): unknown =>
      name === 'math' || name === 'compare' ? signLabel(value, language)(lab.lang) : piece.fields?.[name];
    const parts = label(lab.lang)
      .split(/\{(\w+)\}/)
      .map((part, index) => {
        if (index % 2 === 0) return words(part);
        const inner = piece.sockets?.[part];
        return inner ? html`<span class="socket">${face(inner, sockets?.[part])}</span>` : field(part);
      });
    return html`${picture ? icon(picture) : nothing}${parts}${piece.type === 'number' && socket?.kind === 'angle' ? '°' : nothing}`;
  }

  function block(piece: PlainBlock): TemplateResult {
    const index = pieces.indexOf(piece);
    const isLit = marks?.block === index;
    const loop = marks?.loops.find(({ block }) => block === index);
    const answer = isLit && marks.answer !== null ? (marks.answer ? '✓' : '✕') : null;
    const badge = answer ?? (loop && `${loop.round}/${loop.rounds}`);
    const { do: body, else: otherwise } = piece.mouths ?? {};
    return html`<div class="block" .style=${`--colour: ${COLOURS[shapeOf(piece, language).family]}`}>
      <div class="row ${isLit ? 'lit' : ''}">${face(piece)}${badge ? html`<b>${badge}</b>` : nothing}</div>
      ${body ? html`<div class="mouth">${body.map(block)}</div>` : nothing}
      ${
        otherwise
          ? html`<div class="row">${icon(ICONS.else)}${words(texts('else')(lab.lang))}</div>
              <div class="mouth">${otherwise.map(block)}</div>`
          : nothing
      }
    </div>`;
  }

  const inner = new Set(pieces.flatMap(({ mouths = {} }) => Object.values(mouths).flat()));
  return pieces.filter((piece) => !inner.has(piece)).map(block);
}

export const stillBlockStyles = css`
  .block {
    width: fit-content;
    margin-top: 1px;
    color: #fff;
  }
  .row {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.3em;
    width: fit-content;
    padding: 0.2em 0.6em 0.2em 0.4em;
    border-radius: 0.35em;
    background: var(--colour);
    white-space: nowrap;
  }
  .row.lit {
    z-index: 1;
    outline: 0.22em solid var(--sun);
  }
  .row .icon {
    width: 1.15em;
    height: 1.15em;
  }
  .socket {
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding: 0 0.45em;
    border-radius: 1em;
    background: #0005;
  }
  .row b {
    position: absolute;
    inset-block-start: -0.6em;
    inset-inline-end: -0.7em;
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--sun);
    color: var(--on-sun);
    font-size: 0.85em;
  }
  .mouth {
    margin-block: -0.2em 0;
    padding-block: 0.2em 1px;
    border: solid var(--colour);
    border-width: 0 0 0.4em;
    border-inline-start-width: 0.7em;
  }
`;

import { dequal } from 'dequal';
import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { ICONS } from '../../../blocks/icons.ts';
import type { Game } from '../../core/engine/game.ts';
import { offerOf, type Level } from '../../core/engine/level.ts';
import { LIMITS } from '../../core/input/limits.ts';
import { LANGUAGE_BLOCKS, LANGUAGE_CONDITIONS } from '../../core/language/program.ts';
import type { Word } from '../../core/language/vocabulary.ts';
import type { BoardOption, Palette } from '../../games/contracts/editor-palette.ts';
import { LabElement } from '../../ui/context/lab.ts';
import { define } from '../../ui/kit/define.ts';
import { base } from '../../ui/styles/base.ts';
import { choiceField, countField, fieldStyles, tickBox } from './fields.ts';
import { boardOf, sheetOf } from './painting.ts';
import { texts } from './texts.ts';

const KINDS = ['write', 'fix', 'order', 'predict'] as const;
/** The blocks that take a condition of the pupil's choosing. */
const ASKING_BLOCKS = ['if', 'ifElse', 'while', 'waitUntil'];

type Words = Readonly<Record<string, Word>>;
type LanguageName = (typeof LANGUAGE_BLOCKS)[number] | (typeof LANGUAGE_CONDITIONS)[number];

const languageWords = (names: readonly LanguageName[]): Words =>
  Object.fromEntries(
    names.map((name) => [name, { label: texts(`word-${name}`), icon: (ICONS as Record<string, string>)[name] ?? '' }]),
  );

/** What the pupil may use, what they are asked to do, and the options of the board on show. */
@define('turtle-rules-panel')
class RulesPanel extends LabElement {
  @property({ attribute: false }) level!: Level;
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) palette: Palette | null = null;
  @property({ type: Number }) board = 0;
  @property({ attribute: false }) onChange!: (fields: Partial<Level>) => void;

  override render(): TemplateResult {
    const { game, level, onChange, palette } = this;
    const kinds = KINDS.filter((kind) => kind !== 'predict' || game.squares);
    const asks = offerOf(this).blocks.some((block) => ASKING_BLOCKS.includes(block));
    return html`
      ${countField(
        {
          name: this.say(texts('limit')),
          value: level.maxBlocks,
          least: 1,
          most: LIMITS.editorBlocks,
          blank: this.say(texts('noLimit')),
          set: (maxBlocks) => onChange({ maxBlocks }),
        },
        this.lab.lang,
      )}
      ${this.renderOffer('blocks', { ...game.actions, ...languageWords(LANGUAGE_BLOCKS), ...game.sensors })}
      ${asks ? this.renderOffer('conditions', { ...game.conditions, ...languageWords(LANGUAGE_CONDITIONS) }) : nothing}
      ${choiceField({
        name: this.say(texts('kind')),
        choices: kinds.map((value) => ({ name: this.say(texts(`kind-${value}`)), value })),
        chosen: kinds.findIndex((kind) => kind === (level.kind ?? 'write')),
        set: (kind) => onChange({ kind }),
      })}
      ${tickBox({ name: this.say(texts('byHand')), isOn: level.byHand ?? false, set: (byHand) => onChange({ byHand }) })}
      ${
        palette?.hasFinish
          ? tickBox({
              name: this.say(texts('touchWins')),
              isOn: level.finish === 'touch',
              set: (isOn) => onChange({ finish: isOn ? 'touch' : 'end' }),
            })
          : nothing
      }
      ${
        palette?.options
          ? html`<fieldset>
              <legend>${this.say(texts('boardNumber', { board: this.board + 1 }))}</legend>
              ${palette.options.map((option) => this.renderOption(palette, option))}
            </fieldset>`
          : nothing
      }
    `;
  }

  private renderOffer(list: 'blocks' | 'conditions', words: Words): TemplateResult {
    const offered = offerOf(this)[list];
    const order = Object.keys(words);
    const set = (name: string) => (isOn: boolean) => {
      const without = (names?: readonly string[]): string[] | undefined => names?.filter((other) => other !== name);
      const withIt = [...offered, name].sort((a, b) => order.indexOf(a) - order.indexOf(b));
      // A level cannot teach what it does not offer.
      this.onChange(isOn ? { [list]: withIt } : { [list]: without(offered), teaches: without(this.level.teaches) });
    };
    return html`<fieldset class="ticks">
      <legend>${this.say(texts(list))}</legend>
      ${Object.entries(words).map(([name, { label, icon }]) =>
        tickBox({ name: this.say(label), drawing: icon, isOn: offered.includes(name), set: set(name) }),
      )}
    </fieldset>`;
  }

  private renderOption(palette: Palette, option: BoardOption): TemplateResult {
    const { boards } = this.level;
    const sheet = sheetOf(palette, boards[this.board]);
    const value = sheet[option.key];
    const name = this.say(option.name);
    const set = (wanted: unknown): void =>
      this.onChange({ boards: boards.with(this.board, boardOf(palette, { ...sheet, [option.key]: wanted })) });
    if (!('choices' in option)) {
      return countField(
        { ...option, name, value: value as number, blank: this.say(texts('usual')), set },
        this.lab.lang,
      );
    }
    const choices = option.choices.map((choice) => ({ ...choice, name: this.say(choice.name) }));
    const known = choices.findIndex((choice) => dequal(choice.value, value));
    if (known < 0) choices.push({ name: this.say(texts('asItWas')), value });
    return choiceField({ name, choices, chosen: known < 0 ? choices.length - 1 : known, set });
  }

  static override styles = [base, fieldStyles];
}

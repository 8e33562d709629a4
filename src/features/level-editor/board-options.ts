import { dequal } from 'dequal';
import type { TemplateResult } from 'lit';
import type { BoardOption } from '../../games/contracts/editor-palette.ts';
import { choiceField, countField } from './fields.ts';
import { texts } from './texts.ts';

type Fields = Readonly<Record<string, unknown>>;

const valueAt = (fields: unknown, keys: readonly string[]): unknown =>
  keys.reduce((value, key) => (value as Fields | undefined)?.[key], fields);

const withValue = (fields: unknown, [key, ...rest]: readonly string[], value: unknown): unknown =>
  key === undefined ? value : { ...(fields as Fields), [key]: withValue(valueAt(fields, [key]), rest, value) };

/** The field for one of a board's options. `onBoard` is given the board as it has been changed. */
export function optionField<Board>(
  option: BoardOption,
  board: Board,
  onBoard: (board: Board) => void,
  lang: string,
): TemplateResult {
  const keys = option.key.split('.');
  const [name, value] = [option.name(lang), valueAt(board, keys)];
  const set = (wanted: unknown): void => onBoard(withValue(board, keys, wanted) as Board);
  if (!('choices' in option)) {
    return countField({ ...option, name, value: value as number, blank: texts('usual')(lang), set }, lang);
  }
  const choices = option.choices.map((choice) => ({ ...choice, name: choice.name(lang) }));
  const known = choices.findIndex((choice) => dequal(choice.value, value));
  if (known < 0) choices.push({ name: texts('asItWas')(lang), value });
  return choiceField({ name, choices, chosen: known < 0 ? choices.length - 1 : known, set });
}

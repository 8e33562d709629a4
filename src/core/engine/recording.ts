import { quoted, refuse } from '../input/input-error.ts';
import { isObject, spelledAs } from '../input/json.ts';
import { LIMITS } from '../input/limits.ts';
import type { Game, Input } from './game.ts';
import { texts } from './texts.ts';

/** Play by hand, one input a step: `"right*30 right+jump*2 -*15 left"`. `-` is no button and `*` repeats. */
export interface Recording {
  readonly presses: string;
}

type Buttons = Pick<Game, 'buttons' | 'clock'>;

const NO_BUTTON = '-';

export const isRecording = (value: unknown): value is Recording => isObject(value) && 'presses' in value;

export function recordingOf(inputs: readonly Input[]): Recording {
  const runs: [held: string, steps: number][] = [];
  for (const input of inputs) {
    const held = input.join('+') || NO_BUTTON;
    const last = runs.at(-1);
    if (last?.[0] === held) last[1]++;
    else runs.push([held, 1]);
  }
  return { presses: runs.map(([held, steps]) => (steps > 1 ? `${held}*${steps}` : held)).join(' ') };
}

export function inputsOf({ presses }: Recording, { buttons, clock }: Buttons): Input[] {
  if (typeof presses !== 'string') refuse(texts('notPresses', { found: quoted(presses) }));
  const inputs: Input[] = [];
  for (const [index, run] of (presses.match(/[^\s,]+/g) ?? []).entries()) {
    const [, held = run, steps = '1'] = /^([^*]+)\*(\d+)$/.exec(run) ?? [];
    const names = held === NO_BUTTON ? [] : held.split('+');
    const input = names.flatMap((name) => spelledAs(name, buttons) ?? []);
    if (input.length < names.length || (clock === 'turns' && input.length !== 1)) {
      refuse(texts('notAPress', { number: index + 1, found: quoted(run), buttons: buttons.join(', ') }));
    }
    if (inputs.length + Number(steps) > LIMITS.ticks) refuse(texts('recordingTooLong', { limit: LIMITS.ticks }));
    for (let step = 0; step < Number(steps); step++) inputs.push(input);
  }
  return inputs;
}

export const readRecording = (value: Recording, game: Buttons): Recording => recordingOf(inputsOf(value, game));

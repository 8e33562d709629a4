import type { Input } from '../../core/engine/game.ts';
import { HEADINGS, type Heading } from '../../core/engine/grid.ts';
import { quoted, refuse } from '../../core/input/input-error.ts';
import { LIMITS } from '../../core/input/limits.ts';
import { step } from './rules.ts';
import { expandRuns } from './run-length.ts';
import { texts } from './texts.ts';
import type { World } from './world.ts';

/** In the order of `HEADINGS`. */
const LETTERS = 'urdl';

/** One letter to a move, and a capital for a push. A blocked move is no move, and is left out. */
export function writeLurd(start: World, inputs: readonly Input[]): string {
  let world = start;
  let lurd = '';
  for (const input of inputs) {
    const turn = step(world, input);
    const letter = LETTERS[HEADINGS.indexOf(input[0] as Heading)]!;
    const { type } = turn.events[0]!;
    if (type !== 'blocked') lurd += type === 'pushed' ? letter.toUpperCase() : letter;
    world = turn.world;
  }
  return lurd;
}

/** Takes any letter case, spaces, line breaks and run-length coding, and a heading such as `Solution:` in front. */
export function readLurd(text: string): Input[] {
  const typed = text.normalize('NFKC').replace(/^[\s;]*(best )?(solution|saved game)[^:\n]*[:\n]/i, '');
  // A saved game marks where its player has got to with a star.
  const coded = typed.replace(/[\s,*]/g, '');
  const stranger = /[^lurd\d()]/iu.exec(coded);
  if (stranger) refuse(texts('notLurd', { found: quoted(stranger[0]), number: stranger.index + 1 }));
  const lurd = expandRuns(coded.toLowerCase(), LIMITS.ticks, texts('lurdTooLong', { limit: LIMITS.ticks }));
  if (!lurd) refuse(texts('noLurd'));
  return [...lurd].map((letter) => [HEADINGS[LETTERS.indexOf(letter)]!]);
}

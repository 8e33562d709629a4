import { TICKS_A_SECOND } from '../../core/engine/game.ts';
import { cellsWith, type Cell } from '../../core/engine/grid.ts';
import type { Level } from '../../core/engine/level.ts';
import type { Seed } from '../../core/engine/random.ts';
import {
  PEOPLE,
  PRESENTS,
  SANTA,
  thingsIn,
  visitorOf,
  type Board,
  type Colour,
  type House,
  type Thing,
} from './board.ts';
import { deal } from './deal.ts';
import { centreOf, gap, HOUSE, STREET, TREE } from './streets.ts';
import type { Walker } from './walk.ts';

const USUAL_SECONDS = 90;
/** How near Santa's middle must be to the middle of a square. He cannot slip past anything in a narrow street. */
const REACH = 36;

/** What stays the same all night. */
export interface Town {
  /** Only streets, houses and trees. */
  readonly rows: readonly string[];
  readonly houses: readonly House[];
  /** By hand, touching is enough and a wall only stops him. A program must say `take` and `give`, and not bump. */
  readonly byHand: boolean;
  readonly target: number | null;
}

interface Visitor extends Thing {
  /** Null for one who waits for ever. */
  readonly ticksLeft: number | null;
}

export type Slip =
  'hit-house' | 'hit-tree' | 'hit-edge' | 'nothing-here' | 'nobody-here' | 'empty-sack' | 'wrong-present';

export interface World {
  readonly town: Town;
  readonly santa: Walker;
  /** The queue: the present to give next comes first. */
  readonly sack: readonly Colour[];
  readonly presents: readonly Thing[];
  readonly people: readonly Thing[];
  readonly visitor: Visitor | null;
  /** Those who have had their present this round. */
  readonly served: readonly (Thing & { readonly isVisitor: boolean })[];
  /** Null where the board says what is where. */
  readonly seed: Seed | null;
  /** Rounds of three finished. */
  readonly rounds: number;
  readonly score: number;
  /** Presents given since someone last had to say no. */
  readonly streak: number;
  readonly ticksLeft: number | null;
  readonly slip: Slip | null;
}

export function start(board: Board, { byHand = false }: Pick<Level, 'byHand'>): World {
  const { rows, houses = [], sack = [], seed = null, target = null } = board;
  const santa: Walker = { ...centreOf(cellsWith(rows, SANTA)[0]!), facing: 'east' };
  const bare = rows.map((row) => [...row].map((tile) => (tile === HOUSE || tile === TREE ? tile : STREET)).join(''));
  const visitor = visitorOf(board);
  const seconds = board.seconds ?? (seed === null ? null : USUAL_SECONDS);
  return {
    town: { rows: bare, houses, byHand, target },
    santa,
    sack,
    presents: thingsIn(rows, PRESENTS),
    people: thingsIn(rows, PEOPLE),
    visitor: visitor && { ...visitor, ticksLeft: null },
    served: [],
    seed,
    rounds: 0,
    score: 0,
    streak: 0,
    ticksLeft: seconds && seconds * TICKS_A_SECOND,
    slip: null,
    ...(seed !== null && deal(bare, santa, seed)),
  };
}

export const isTouching = (santa: Walker, square: Cell): boolean => gap(santa, centreOf(square)) <= REACH;

export const presentHere = ({ presents, santa }: World): Thing | undefined =>
  presents.find((present) => isTouching(santa, present));

export const everyone = ({ people, visitor }: World): readonly Thing[] => (visitor ? [visitor, ...people] : people);

/** Of two people within reach, the one who wants the next present. */
export function personHere(world: World): Thing | undefined {
  const near = everyone(world).filter((person) => isTouching(world.santa, person));
  return near.find(({ colour }) => colour === world.sack[0]) ?? near[0];
}

export const secondsLeft = ({ ticksLeft }: World): number | null => ticksLeft && Math.ceil(ticksLeft / TICKS_A_SECOND);

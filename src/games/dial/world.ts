import type { Level } from '../../core/engine/level.ts';
import { Random, type Seed } from '../../core/engine/random.ts';
import type { Board, Form } from './board.ts';
import { digitsOf, drawCall, type PhoneCall, type Challenge } from './calls.ts';

export const LIVES = 3;

/** The state of a game of call after call. */
export interface Party {
  readonly challenges: readonly Challenge[];
  readonly seed: Seed;
  /** The right calls that win, or null to play until the lives are gone. */
  readonly goal: number | null;
  readonly made: number;
  /** Right calls in a row. */
  readonly streak: number;
  readonly lives: number;
  readonly score: number;
}

export interface World {
  readonly form: Form;
  readonly call: PhoneCall;
  /** The right digits so far. */
  readonly dialled: string;
  /** The digit that ended the game. */
  readonly wrong: string | null;
  /** The numbers on the note, which a program can read. */
  readonly star: number | null;
  readonly moon: number | null;
  /** Whether the last right digit wins at once, rather than when the program ends. */
  readonly answersAtOnce: boolean;
  readonly party: Party | null;
}

export function start(board: Board, { byHand, finish }: Pick<Level, 'byHand' | 'finish'>): World {
  const fresh = {
    form: board.form ?? 'fixed',
    dialled: '',
    wrong: null,
    answersAtOnce: !!byHand || finish === 'touch',
  };
  if ('number' in board) {
    const { number, friend = 'cat', star = null, moon = null } = board;
    return { ...fresh, call: { kind: 'plain', friend, number }, star, moon, party: null };
  }
  const { challenges, seed = 0, calls: goal = null } = board;
  const random = new Random(seed);
  const call = drawCall(random, challenges, 0, null);
  const party = { challenges, seed: random.seed, goal, made: 0, streak: 0, lives: LIVES, score: 0 };
  return { ...fresh, call, star: null, moon: null, party };
}

export const isComplete = ({ call, dialled }: World): boolean => dialled === digitsOf(call);

/** Whether the player may see the digits still to dial. A number to remember hides at its first digit. */
export const showsNumber = ({ call, dialled, wrong }: World): boolean =>
  wrong !== null || call.kind === 'plain' || (call.kind === 'memory' && !dialled);

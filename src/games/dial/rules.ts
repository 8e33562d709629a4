import type { Ending, Input, StepResult } from '../../core/engine/game.ts';
import { Random } from '../../core/engine/random.ts';
import { digitsOf, drawCall, type PhoneCall } from './calls.ts';
import { isComplete, LIVES, type Party, type World } from './world.ts';

/** In their order round the dial, from the finger stop. */
export const DIGITS = [...'1234567890'];

const POINTS_A_DIGIT = 10;
/** Working a number out is worth more than reading it off. */
const POINTS_FOR_THINKING = 30;
const GREATEST_MULTIPLE = 5;
/** This many right calls in a row win a life back. */
const CALLS_A_LIFE = 5;

export type DialEvent =
  | { readonly type: 'dialled'; readonly digit: string }
  | { readonly type: 'answered'; readonly call: PhoneCall; readonly points: number }
  | { readonly type: 'wrongNumber'; readonly call: PhoneCall; readonly digit: string };

/** The clicks that a digit makes as the wheel runs back: as many as it says, and ten for 0. */
export const clicksOf = (digit: string): number => DIGITS.indexOf(digit) + 1;

export function step(world: World, [digit]: Input): StepResult<World, DialEvent> {
  if (digit === undefined) return { world, events: [] };
  const { call, party } = world;
  const dialled: DialEvent = { type: 'dialled', digit };

  if (digit !== digitsOf(call)[world.dialled.length]) {
    const events = [dialled, { type: 'wrongNumber', call, digit } as const];
    const after = party && { ...party, lives: party.lives - 1, streak: 0 };
    return { world: after?.lives ? nextCall(world, after) : { ...world, party: after, wrong: digit }, events };
  }

  const next = { ...world, dialled: world.dialled + digit };
  if (!party || !isComplete(next)) return { world: next, events: [dialled] };
  const after = rewarded(party, call);
  const events = [dialled, { type: 'answered', call, points: after.score - party.score } as const];
  return { world: after.made === after.goal ? { ...next, party: after } : nextCall(next, after), events };
}

function rewarded(party: Party, call: PhoneCall): Party {
  const streak = party.streak + 1;
  const points = digitsOf(call).length * POINTS_A_DIGIT + (call.kind === 'book' ? 0 : POINTS_FOR_THINKING);
  return {
    ...party,
    streak,
    made: party.made + 1,
    score: party.score + points * Math.min(streak, GREATEST_MULTIPLE),
    lives: Math.min(LIVES, party.lives + Number(streak % CALLS_A_LIFE === 0)),
  };
}

function nextCall(world: World, party: Party): World {
  const random = new Random(party.seed);
  const call = drawCall(random, party.challenges, party.made, world.call.friend);
  return { ...world, call, dialled: '', party: { ...party, seed: random.seed } };
}

const ANSWERED: Ending = { outcome: 'win', reason: 'answered' };

export function outcome(world: World): Ending | null {
  const { party, wrong } = world;
  if (party) {
    if (party.made === party.goal) return { outcome: 'win', reason: 'everyone-called' };
    if (party.lives) return null;
    const isForScore = party.goal === null && party.made > 0;
    return isForScore ? { outcome: 'win', reason: 'party-over' } : { outcome: 'miss', reason: 'out-of-lives' };
  }
  if (wrong !== null) return { outcome: 'crash', reason: isComplete(world) ? 'extra-digit' : 'wrong-digit' };
  return world.answersAtOnce && isComplete(world) ? ANSWERED : null;
}

export const conclude = (world: World): Ending =>
  outcome(world) ?? (isComplete(world) ? ANSWERED : { outcome: 'miss', reason: 'unfinished' });

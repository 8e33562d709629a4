import { TICKS_A_SECOND, type Ending, type Input, type StepResult } from '../../core/engine/game.ts';
import { HEADINGS, neighbour, type Heading } from '../../core/engine/grid.ts';
import { COLOURS, type Thing } from './board.ts';
import { deal, dealVisitor } from './deal.ts';
import { HOUSE, squareOf } from './streets.ts';
import { walk } from './walk.ts';
import { everyone, isTouching, personHere, presentHere, type Slip, type World } from './world.ts';

export const BUTTONS = [...HEADINGS, 'take', 'give'] as const;

export const POINTS = { person: 100, visitor: 500 } as const;
/** Where presents are dealt, each one given without a mix-up is worth this much more than the last, up to a limit. */
const STREAK_POINTS = 10;
const LONGEST_STREAK = 5;
/** Seconds won by the first round. Each round after it wins one fewer, so that every night ends. */
const FIRST_BONUS = 10;
const VISITOR_TICKS = 12 * TICKS_A_SECOND;
export const HURRY_SECONDS = 10;

export type SantaEvent =
  | { readonly type: 'took'; readonly present: Thing }
  | { readonly type: 'gave'; readonly to: Thing; readonly points: number; readonly isVisitor: boolean }
  | { readonly type: 'refused'; readonly by: Thing }
  | { readonly type: 'bumped'; readonly side: Heading }
  | { readonly type: 'dealt'; readonly bonusSeconds: number }
  | { readonly type: 'visitorCame' | 'visitorLeft'; readonly visitor: Thing }
  | { readonly type: 'hurry' };

/** The next world while a tick is being worked out, and what has happened in it so far. */
interface Tick {
  readonly world: { -readonly [Field in keyof World]: World[Field] };
  readonly events: SantaEvent[];
}

export function step(before: World, input: Input): StepResult<World, SantaEvent> {
  const tick: Tick = { world: { ...before }, events: [] };
  move(tick, input);
  if (before.town.byHand) touch(tick, before);
  else if (input.includes('take')) takeOnPurpose(tick);
  else if (input.includes('give')) giveOnPurpose(tick);
  passTime(tick);
  return tick;
}

function move({ world, events }: Tick, input: Input): void {
  const from = world.santa;
  const { to, side } = walk(world.town.rows, from, input);
  world.santa = to;
  if (!side || world.town.byHand) return;
  const ahead = neighbour(squareOf(to), to.facing);
  const tile = world.town.rows[ahead.y]?.[ahead.x];
  world.slip = !tile ? 'hit-edge' : tile === HOUSE ? 'hit-house' : 'hit-tree';
  events.push({ type: 'bumped', side });
}

function touch(tick: Tick, before: World): void {
  const { world } = tick;
  const present = presentHere(world);
  if (present) take(tick, present);
  const person = personHere(world);
  if (!person || !world.sack.length) return;
  if (person.colour === world.sack[0]) give(tick, person);
  else if (!isTouching(before.santa, person)) refuse(tick, person);
}

function takeOnPurpose(tick: Tick): void {
  const present = presentHere(tick.world);
  if (present) take(tick, present);
  else tick.world.slip = 'nothing-here';
}

function giveOnPurpose(tick: Tick): void {
  const { world } = tick;
  const person = personHere(world);
  if (person && person.colour === world.sack[0]) return give(tick, person);
  const slip: Slip = !person ? 'nobody-here' : world.sack.length ? 'wrong-present' : 'empty-sack';
  world.slip = slip;
  if (person) refuse(tick, person);
}

/** A present joins the back of the queue. The first of a round may bring the visitor. */
function take({ world, events }: Tick, present: Thing): void {
  world.presents = world.presents.filter((other) => other !== present);
  world.sack = [...world.sack, present.colour];
  events.push({ type: 'took', present });
  if (world.seed === null || world.presents.length !== COLOURS.length - 1) return;
  const { visitor, seed } = dealVisitor(world.town.rows, world.santa, { ...world, seed: world.seed });
  world.seed = seed;
  if (!visitor) return;
  world.visitor = { ...visitor, ticksLeft: VISITOR_TICKS };
  events.push({ type: 'visitorCame', visitor });
}

/** The present at the front of the queue is given. */
function give(tick: Tick, to: Thing): void {
  const { world, events } = tick;
  const isVisitor = to === world.visitor;
  const bonus = world.seed === null ? 0 : Math.min(world.streak, LONGEST_STREAK) * STREAK_POINTS;
  const points = (isVisitor ? POINTS.visitor : POINTS.person) + bonus;
  world.sack = world.sack.slice(1);
  world.score += points;
  world.streak++;
  world.people = world.people.filter((person) => person !== to);
  world.served = [...world.served, { x: to.x, y: to.y, colour: to.colour, isVisitor }];
  if (isVisitor) world.visitor = null;
  events.push({ type: 'gave', to, points, isVisitor });
  if (world.seed === null) return;

  // A round has one present of each colour, so whoever else wanted this one goes home.
  world.people = world.people.filter(({ colour }) => colour !== to.colour);
  if (world.visitor?.colour === to.colour) sendVisitorHome(tick, world.visitor);
  if (!world.people.length) nextRound(tick, world.seed);
}

function refuse({ world, events }: Tick, by: Thing): void {
  world.streak = 0;
  events.push({ type: 'refused', by });
}

function sendVisitorHome({ world, events }: Tick, visitor: Thing): void {
  world.visitor = null;
  events.push({ type: 'visitorLeft', visitor });
}

function nextRound({ world, events }: Tick, seed: number): void {
  const bonusSeconds = Math.max(0, FIRST_BONUS - world.rounds++);
  Object.assign(world, deal(world.town.rows, world.santa, seed));
  world.served = [];
  world.ticksLeft! += bonusSeconds * TICKS_A_SECOND;
  events.push({ type: 'dealt', bonusSeconds });
}

function passTime(tick: Tick): void {
  const { world, events } = tick;
  const { visitor } = world;
  if (visitor?.ticksLeft === 1) sendVisitorHome(tick, visitor);
  else if (visitor?.ticksLeft) world.visitor = { ...visitor, ticksLeft: visitor.ticksLeft - 1 };
  if (!world.ticksLeft) return;
  const seconds = --world.ticksLeft / TICKS_A_SECOND;
  if (seconds > 0 && seconds <= HURRY_SECONDS && Number.isInteger(seconds)) events.push({ type: 'hurry' });
}

export const isDone = (world: World): boolean =>
  world.town.target === null ? !everyone(world).length : world.score >= world.town.target;

export function outcome(world: World): Ending | null {
  const { slip, town, seed, score, ticksLeft } = world;
  if (slip) return { outcome: 'crash', reason: slip };
  if (isDone(world)) return { outcome: 'win', reason: town.target === null ? 'all-delivered' : 'target-reached' };
  if (ticksLeft === 0) {
    const isForScore = seed !== null && town.target === null && score > 0;
    return isForScore ? { outcome: 'win', reason: 'night-over' } : { outcome: 'miss', reason: 'time-up' };
  }
  const [next] = world.sack;
  if (next === undefined && !world.presents.length) return { outcome: 'miss', reason: 'out-of-presents' };
  // A program is left to find this out at the block that gives; a person would wander for ever.
  const isStuck = town.byHand && next !== undefined && !everyone(world).some(({ colour }) => colour === next);
  return isStuck ? { outcome: 'miss', reason: 'unwanted-present' } : null;
}

export const conclude = (world: World): Ending => outcome(world) ?? { outcome: 'miss', reason: 'still-waiting' };

import type { Budget } from '../../../core/solver/budget.ts';
import type { ActionPath } from '../../../core/solver/contract.ts';
import {
  BOX,
  GEM,
  GROUND,
  ICE,
  PUDDLE,
  canClear,
  isPath,
  turnedLeft,
  turnedRight,
  type PackedPose,
  type Terrain,
} from './terrain.ts';

/** At least this many actions lead from a pose to the gem. Infinity if none do. */
export type Estimate = (pose: PackedPose) => number;

/** A signpost says what to do at a pose. A turn's number is also the quarter turns clockwise that undo it. */
const NO_WAY = 0;
const LEFT = 1;
const FORWARD = 2;
const RIGHT = 3;
const JUMP = 4;
const ARRIVED = 5;
const ACTIONS = ['', 'left', 'forward', 'right', 'jump'];

const POSES_A_PAYMENT = 64;

interface Signposts {
  /** For each pose. A byte each keeps a large maze in the processor's cache. */
  readonly signs: Uint8Array;
  /** Without tolls: the poses that have a way, nearest first, and then zeros. */
  readonly order: Int32Array;
}

/** For each kind of tile, what it costs to walk onto it and to jump over it, and whether a jump can land on it. */
function pricesOf(actions: readonly string[], toll: boolean): Record<'walk' | 'leap' | 'land', Uint8Array> {
  const [walk, leap, land] = [new Uint8Array(8), new Uint8Array(8), new Uint8Array(8)];
  for (const tile of [GROUND, GEM, PUDDLE, ICE, BOX]) {
    const price = tile === ICE && toll ? 2 : 1;
    const open = isPath(tile) || canClear(tile, actions);
    if (actions.includes('forward') && open) walk[tile] = price;
    if (!actions.includes('jump')) continue;
    if (tile === PUDDLE || (open && tile !== GEM)) leap[tile] = price;
    if (open && price === 1) land[tile] = 1;
  }
  return { walk, leap, land };
}

/**
 * Goes breadth first, backwards from the gem, over an easier board: one without the boxes and ice that can be cleared.
 * It stops once it has reached `wanted`.
 *
 * `nimble` is for a turtle that can walk and turn both ways, and only for its way from `wanted`. Such a turtle gains
 * nothing by coming back to ice that it has melted, so ice can be counted exactly, as a toll of one laser. Nor does it
 * gain by turning twice in a row, which leaves one pose in four along a corridor.
 */
function signpost(
  terrain: Terrain,
  actions: readonly string[],
  nimble: boolean,
  wanted: PackedPose,
  budget: Budget,
): Signposts {
  const { tiles, strides, gem } = terrain;
  const toll = nimble && tiles.includes(ICE);
  const { walk, leap, land } = pricesOf(actions, toll);
  const firstTurn = actions.includes('left') ? LEFT : RIGHT;
  const lastTurn = actions.includes('right') ? RIGHT : LEFT;
  const poses = tiles.length * 4;
  // A pose is queued once. A walk or a jump with a toll first waits its turn in the queue, as a negative number.
  const places = toll ? 3 * poses : poses;
  budget.claim(poses + 4 * places);
  const signs = new Uint8Array(poses);
  const queue = new Int32Array(places);
  let tail = 0;
  for (let pose = gem * 4; tail < 4; pose++) signs[(queue[tail++] = pose)] = ARRIVED;

  for (let head = 0; head < tail && signs[wanted] === NO_WAY; head++) {
    if (head % POSES_A_PAYMENT === 0) budget.spend(3 * POSES_A_PAYMENT);
    const pose = queue[head]!;
    if (pose < 0) {
      if (signs[~pose >> 3] === NO_WAY) signs[(queue[tail++] = ~pose >> 3)] = ~pose & 7;
      continue;
    }
    const square = pose >> 2;
    const turnsFreely = !nimble || square === wanted >> 2;
    if (turnsFreely || (signs[pose] !== LEFT && signs[pose] !== RIGHT)) {
      for (let turn = firstTurn; turn <= lastTurn; turn += 2) {
        const heading = (pose + turn) & 3;
        const cameOver = tiles[square - strides[heading]!]!;
        if (!turnsFreely && (walk[cameOver]! | leap[cameOver]!) === 0) continue;
        if (signs[square * 4 + heading] === NO_WAY) signs[(queue[tail++] = square * 4 + heading)] = turn;
      }
    }

    const stride = strides[pose & 3]!;
    const tile = tiles[square]!;
    const behind = tiles[square - stride]!;
    const beforeWalk = pose - 4 * stride;
    if (walk[behind] !== 0 && walk[tile] !== 0 && signs[beforeWalk] === NO_WAY) {
      if (walk[tile] === 1) signs[(queue[tail++] = beforeWalk)] = FORWARD;
      else queue[tail++] = ~(beforeWalk * 8 + FORWARD);
    }
    if (leap[behind] === 0 || land[tile] === 0) continue;
    const takeOff = tiles[square - 2 * stride]!;
    const beforeJump = pose - 8 * stride;
    if ((walk[takeOff]! | land[takeOff]!) !== 0 && signs[beforeJump] === NO_WAY) {
      if (leap[behind] === 1) signs[(queue[tail++] = beforeJump)] = JUMP;
      else queue[tail++] = ~(beforeJump * 8 + JUMP);
    }
  }
  return { signs, order: queue };
}

function follow(sign: number, pose: PackedPose, { strides }: Terrain): PackedPose {
  if (sign === LEFT) return turnedLeft(pose);
  if (sign === RIGHT) return turnedRight(pose);
  return pose + (sign === JUMP ? 8 : 4) * strides[pose & 3]!;
}

/** An estimate that holds wherever the boxes have been pushed and whichever ice has melted. */
export function estimateOn(terrain: Terrain, actions: readonly string[], budget: Budget): Estimate {
  // Pose 0 is in the margin, so it is never reached, and it marks the end of the order.
  const { signs, order } = signpost(terrain, actions, false, 0, budget);
  // The distances take over the order's share of the memory.
  const distances = new Int32Array(signs.length);
  for (const pose of order.subarray(4, order.indexOf(0))) {
    distances[pose] = 1 + distances[follow(signs[pose]!, pose, terrain)]!;
  }
  return (pose) => (signs[pose] === NO_WAY ? Infinity : distances[pose]!);
}

/**
 * The shortest route if there were no boxes, or null if even then there is none. No real route is shorter.
 * Unless the turtle can walk and turn both ways, it leaves the ice out too.
 */
export function routeWithoutBoxes(terrain: Terrain, actions: readonly string[], budget: Budget): ActionPath | null {
  const { tiles, strides, start } = terrain;
  const nimble = ['forward', 'left', 'right'].every((action) => actions.includes(action));
  const { signs, order } = signpost(terrain, actions, nimble, start, budget);
  budget.release(signs.byteLength + order.byteLength);
  if (signs[start] === NO_WAY) return null;
  const route: string[] = [];
  for (let pose = start; signs[pose] !== ARRIVED; pose = follow(signs[pose]!, pose, terrain)) {
    const sign = signs[pose]!;
    const moves = sign === FORWARD || sign === JUMP;
    if (nimble && moves && tiles[(pose >> 2) + strides[pose & 3]!] === ICE) route.push('laser');
    route.push(ACTIONS[sign]!);
  }
  return route;
}

import type { Budget } from '../../../solver/budget.ts';
import type { Route } from '../../../solver/contract.ts';
import { BOX, canClear, GEM, GROUND, ICE, isPath, PUDDLE, turnedLeft, turnedRight } from './terrain.ts';
import type { Pose, Terrain } from './terrain.ts';

/** At least this many actions lead from a pose to the gem. Infinity if none do. */
export type Estimate = (pose: Pose) => number;

/** What it costs to walk onto each kind of tile, and to jump over it. 0 where that cannot be done. */
interface Prices {
  readonly walk: Uint8Array;
  readonly leap: Uint8Array;
  /** 1 where a jump can land. */
  readonly land: Uint8Array;
  readonly left: boolean;
  readonly right: boolean;
  /** Whether two turns in a row are worth trying anywhere but at the start. */
  readonly turnsRound: boolean;
}

/**
 * The prices on an easier board, where a box that can be pushed is not there at all. Ice that can be melted is not
 * there either, or with `toll` it costs a laser each time.
 */
function pricesOf(actions: readonly string[], toll: boolean, turnsRound: boolean): Prices {
  const [walk, leap, land] = [new Uint8Array(8), new Uint8Array(8), new Uint8Array(8)];
  for (const tile of [GROUND, GEM, PUDDLE, ICE, BOX]) {
    const price = tile === ICE && toll ? 2 : 1;
    const open = isPath(tile) || canClear(tile, actions);
    if (actions.includes('forward') && open) walk[tile] = price;
    if (!actions.includes('jump')) continue;
    if (tile === PUDDLE || (open && tile !== GEM)) leap[tile] = price;
    if (open && price === 1) land[tile] = 1;
  }
  return { walk, leap, land, left: actions.includes('left'), right: actions.includes('right'), turnsRound };
}

/**
 * One more than each pose's distance from the gem, or 0 where there is no way: breadth first, backwards from the gem.
 * It stops early once it has reached `wanted`.
 */
function distancesToGem({ tiles, strides, gem }: Terrain, prices: Prices, budget: Budget, wanted: Pose): Int32Array {
  const { walk, leap, land, left, right, turnsRound } = prices;
  const stand = walk.map((price, tile) => price | land[tile]!);
  // Before a left turn the heading was one further clockwise, and before a right turn three.
  const [firstSide, lastSide] = [left ? 1 : 3, right ? 3 : 1];
  const poses = tiles.length * 4;
  // A pose is queued once. An action that costs two first waits its turn in the queue, as a negative number.
  const places = walk[ICE] === 2 ? 3 * poses : poses;
  budget.claim(4 * (poses + places));
  budget.release(4 * places);
  const distances = new Int32Array(poses);
  const queue = new Int32Array(places);
  let tail = 0;
  for (let pose = gem * 4; tail < 4; pose++) {
    distances[pose] = 1;
    queue[tail++] = pose;
  }
  // This loop is most of the time that a large maze takes, so it uses no closure.
  for (let head = 0, distance = 2; head < tail && distances[wanted] === 0; distance++) {
    budget.spend(2 * (tail - head));
    for (const end = tail; head < end; head++) {
      const pose = queue[head]!;
      if (pose < 0) {
        if (distances[~pose] === 0) distances[(queue[tail++] = ~pose)] = distance;
        continue;
      }
      const square = pose >> 2;
      for (let side = firstSide; side <= lastSide; side += 2) {
        const heading = (pose + side) & 3;
        const beforeTurn = square * 4 + heading;
        if (distances[beforeTurn] !== 0) continue;
        if (!turnsRound && square !== wanted >> 2) {
          // This turn then comes after a move and before a move, which leaves one pose in four in a corridor.
          const cameOver = tiles[square - strides[heading]!]!;
          if ((walk[cameOver]! | leap[cameOver]!) === 0) continue;
          if (distance > 2 && distances[beforeTurn ^ 2] === distance - 2) continue;
        }
        distances[(queue[tail++] = beforeTurn)] = distance;
      }

      const stride = strides[pose & 3]!;
      const tile = tiles[square]!;
      const behind = tiles[square - stride]!;
      const beforeWalk = pose - 4 * stride;
      if (walk[behind] !== 0 && walk[tile] !== 0 && distances[beforeWalk] === 0) {
        if (walk[tile] === 1) distances[(queue[tail++] = beforeWalk)] = distance;
        else queue[tail++] = ~beforeWalk;
      }
      if (leap[behind] === 0 || land[tile] === 0) continue;
      const beforeJump = pose - 8 * stride;
      if (stand[tiles[square - 2 * stride]!] !== 0 && distances[beforeJump] === 0) {
        if (leap[behind] === 1) distances[(queue[tail++] = beforeJump)] = distance;
        else queue[tail++] = ~beforeJump;
      }
    }
  }
  return distances;
}

/** An estimate that holds wherever the boxes have been pushed and whichever ice has melted. */
export function estimateOn(terrain: Terrain, actions: readonly string[], budget: Budget): Estimate {
  // Pose 0 is in the margin, so it is never reached.
  const distances = distancesToGem(terrain, pricesOf(actions, false, true), budget, 0);
  return (pose) => (distances[pose] ? distances[pose] - 1 : Infinity);
}

/**
 * The shortest route if there were no boxes, or null if even then there is none. No real route is shorter.
 * A turtle that can walk and turn both ways gains nothing by turning round, or by coming back to ice that it melted
 * earlier, so for that turtle ice is only a toll. For any other, this route leaves the ice out too.
 */
export function routeWithoutBoxes(terrain: Terrain, actions: readonly string[], budget: Budget): Route | null {
  const { tiles, strides, start } = terrain;
  const nimble = ['forward', 'left', 'right'].every((action) => actions.includes(action));
  const prices = pricesOf(actions, nimble && tiles.includes(ICE), !nimble);
  const distances = distancesToGem(terrain, prices, budget, start);
  if (distances[start] === 0) return null;
  const route: string[] = [];
  let pose = start;

  function take(action: string, to: Pose, price: number): boolean {
    if (price === 0 || distances[to] === 0 || distances[to]! + price !== distances[pose]) return false;
    if (price === 2) route.push('laser');
    route.push(action);
    pose = to;
    return true;
  }

  while (distances[pose]! > 1) {
    const stride = strides[pose & 3]!;
    const [ahead, beyond] = [tiles[(pose >> 2) + stride]!, tiles[(pose >> 2) + 2 * stride]!];
    if (take('forward', pose + 4 * stride, prices.walk[ahead]!)) continue;
    if (take('jump', pose + 8 * stride, prices.leap[ahead]! * prices.land[beyond]!)) continue;
    if (!take('left', turnedLeft(pose), Number(prices.left))) take('right', turnedRight(pose), 1);
  }
  return route;
}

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
}

const POSES_A_PAYMENT = 4096;

/**
 * The prices on an easier board, where a box that can be pushed is not there at all. Ice that can be melted is not
 * there either, or with `toll` it costs a laser each time.
 */
function pricesOf(actions: readonly string[], toll: boolean): Prices {
  const [walk, leap, land] = [new Uint8Array(8), new Uint8Array(8), new Uint8Array(8)];
  for (const tile of [GROUND, GEM, PUDDLE, ICE, BOX]) {
    const price = tile === ICE && toll ? 2 : 1;
    const open = isPath(tile) || canClear(tile, actions);
    if (actions.includes('forward') && open) walk[tile] = price;
    if (!actions.includes('jump')) continue;
    if (tile === PUDDLE || (open && tile !== GEM)) leap[tile] = price;
    if (open && price === 1) land[tile] = 1;
  }
  return { walk, leap, land, left: actions.includes('left'), right: actions.includes('right') };
}

/**
 * One more than each pose's distance from the gem, or 0 where there is no way: breadth first, backwards from the gem.
 * It stops early once it has reached `wanted`.
 */
function distancesToGem({ tiles, strides, gem }: Terrain, prices: Prices, budget: Budget, wanted: Pose): Int32Array {
  const { walk, leap, land, left, right } = prices;
  const poses = tiles.length * 4;
  // A pose is queued once. An action that costs two first waits its turn in the queue, as a negative number.
  const places = walk[ICE] === 2 ? 3 * poses : poses;
  budget.claim(4 * (poses + places));
  const distances = new Int32Array(poses);
  const queue = new Int32Array(places);
  let [head, tail, distance] = [0, 0, 1];

  function reach(pose: Pose, price: number): void {
    if (price === 0 || distances[pose] !== 0) return;
    if (price === 1) distances[pose] = distance;
    queue[tail++] = price === 1 ? pose : ~pose;
  }

  for (let heading = 0; heading < 4; heading++) reach(gem * 4 + heading, 1);
  while (head < tail && distances[wanted] === 0) {
    distance++;
    for (const end = tail; head < end;) {
      if (head % POSES_A_PAYMENT === 0) budget.spend(2 * Math.min(POSES_A_PAYMENT, poses));
      const pose = queue[head++]!;
      if (pose < 0) {
        reach(~pose, 1);
        continue;
      }
      const stride = strides[pose & 3]!;
      const tile = tiles[pose >> 2]!;
      const behind = tiles[(pose >> 2) - stride]!;
      if (left) reach(turnedRight(pose), 1);
      if (right) reach(turnedLeft(pose), 1);
      if (walk[behind]) reach(pose - 4 * stride, walk[tile]!);
      const from = tiles[(pose >> 2) - 2 * stride]!;
      if (land[tile] && (land[from] || walk[from])) reach(pose - 8 * stride, leap[behind]!);
    }
  }
  budget.release(4 * places);
  return distances;
}

/** An estimate that holds wherever the boxes have been pushed and whichever ice has melted. */
export function estimateOn(terrain: Terrain, actions: readonly string[], budget: Budget): Estimate {
  // Pose 0 is in the margin, so it is never reached.
  const distances = distancesToGem(terrain, pricesOf(actions, false), budget, 0);
  return (pose) => (distances[pose] ? distances[pose] - 1 : Infinity);
}

/**
 * The shortest route if there were no boxes, or null if even then there is none. No real route is shorter.
 * A turtle that can walk and turn both ways gains nothing by coming back to ice that it melted earlier, so for that
 * turtle ice is only a toll. For any other, this route leaves the ice out too.
 */
export function routeWithoutBoxes(terrain: Terrain, actions: readonly string[], budget: Budget): Route | null {
  const { tiles, strides, start } = terrain;
  const nimble = ['forward', 'left', 'right'].every((action) => actions.includes(action));
  const prices = pricesOf(actions, nimble && tiles.includes(ICE));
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

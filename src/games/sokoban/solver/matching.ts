import type { Budget } from '../../../core/solver/budget.ts';
import { opposite, WALL, type Square, type Yard } from './yard.ts';

export const NEVER = 0x3fffffff;

/** Whether boxes are pushed, as in the game, or pulled, in a search from the end. */
export type PushOrPull = 'push' | 'pull';

/**
 * A lower bound on the pushes still needed: each box gets a target of its own, so that the sum of their distances on an
 * empty floor is least (the Hungarian method). After one box moves, a single augmenting path mends the matching.
 */
export class Matching {
  /** The squares from which a lone box can reach a target. */
  readonly isLive: Uint8Array;
  private readonly count: number;
  /** At `square * count + target`. */
  private readonly distances: Int32Array;
  /** Three rows of `count + 1`: the boxes' prices, the targets' prices and each target's box. */
  private readonly state: Int32Array;
  private readonly kept: Int32Array;
  private readonly boxes: Int32Array;
  private readonly slack: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly isSeen: Uint8Array;

  constructor(
    yard: Yard,
    targets: readonly Square[],
    motion: PushOrPull,
    private readonly budget: Budget,
  ) {
    const count = (this.count = targets.length);
    budget.claim(yard.size * count * 4);
    this.isLive = new Uint8Array(yard.size);
    this.distances = new Int32Array(yard.size * count).fill(NEVER);
    this.state = new Int32Array(3 * (count + 1));
    this.kept = this.state.slice();
    this.boxes = new Int32Array(count);
    this.slack = new Int32Array(count + 1);
    this.cameFrom = new Int32Array(count + 1);
    this.isSeen = new Uint8Array(count + 1);
    targets.forEach((square, target) => this.measure(yard, square, target, motion));
  }

  /** The bound for these boxes, or `NEVER`. */
  match(boxes: ArrayLike<Square>): number {
    this.boxes.set(boxes);
    this.state.fill(0).fill(-1, 2 * (this.count + 1));
    for (let box = 0; box < this.count; box++) if (!this.augment(box)) return NEVER;
    this.kept.set(this.state);
    return this.total();
  }

  /** The bound if one of the boxes last given to `match` stood on `square` instead. */
  matchMoved(box: number, square: Square): number {
    const { state, boxes, count } = this;
    const was = boxes[box]!;
    state.set(this.kept);
    state[state.indexOf(box, 2 * (count + 1))] = -1;
    boxes[box] = square;
    const bound = this.augment(box) ? this.total() : NEVER;
    boxes[box] = was;
    return bound;
  }

  private measure({ beside, ways }: Yard, start: Square, target: number, motion: PushOrPull): void {
    const { distances, count } = this;
    const queue = [start];
    distances[start * count + target] = 0;
    for (const to of queue) {
      this.budget.spend(ways.length);
      this.isLive[to] = 1;
      for (const way of ways) {
        const from = beside[to * 4 + opposite(way)]!;
        if (from === WALL || distances[from * count + target] !== NEVER) continue;
        const player = motion === 'push' ? beside[from * 4 + opposite(way)] : beside[to * 4 + way];
        if (player === WALL) continue;
        distances[from * count + target] = distances[to * count + target]! + 1;
        queue.push(from);
      }
    }
  }

  /** Gives a box a target by the cheapest chain of swaps, if there is one. The target `count` is a stand-in to start from. */
  private augment(newBox: number): boolean {
    const { count, state, slack, cameFrom, isSeen, distances, boxes } = this;
    const prices = count + 1;
    const owners = 2 * prices;
    for (let target = 0; target <= count; target++) {
      slack[target] = NEVER;
      isSeen[target] = 0;
    }
    state[owners + count] = newBox;
    let at = count;
    for (let box = newBox; box !== -1; box = state[owners + at]!) {
      this.budget.spend(1 + (count >> 2));
      isSeen[at] = 1;
      const row = boxes[box]! * count;
      let least = NEVER;
      let nearest = -1;
      for (let target = 0; target < count; target++) {
        if (isSeen[target]) continue;
        const distance = distances[row + target]!;
        const reduced = distance === NEVER ? NEVER : distance - state[box]! - state[prices + target]!;
        if (reduced < slack[target]!) {
          slack[target] = reduced;
          cameFrom[target] = at;
        }
        if (slack[target]! < least) least = slack[(nearest = target)]!;
      }
      if (nearest === -1) return false;
      for (let target = 0; target <= count; target++) {
        if (isSeen[target]) {
          state[state[owners + target]!]! += least;
          state[prices + target]! -= least;
        } else if (slack[target] !== NEVER) slack[target]! -= least;
      }
      at = nearest;
    }
    for (; at !== count; at = cameFrom[at]!) state[owners + at] = state[owners + cameFrom[at]!]!;
    return true;
  }

  private total(): number {
    const { count, state, boxes, distances } = this;
    let sum = 0;
    for (let target = 0; target < count; target++) {
      sum += distances[boxes[state[2 * (count + 1) + target]!]! * count + target]!;
    }
    return sum;
  }
}

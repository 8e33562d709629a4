import type { Floor } from './floor.ts';
import { opposite, WALL, type Square, type Yard } from './yard.ts';

/**
 * A corral is floor that boxes fence off from the player. If it has work left in it, and its fence can only be pushed
 * inwards, and the player can make all such pushes now, then one of them may as well come next (a "PI-corral").
 * That loses no win, though it can lose the shortest.
 */
export class Corrals {
  private readonly isGoal: Uint8Array;
  /** The number of the last corral that each square was part of. */
  private readonly corralOf: Int32Array;
  private readonly squares: Int32Array;
  private corral = 0;

  constructor(
    private readonly yard: Yard,
    private readonly floor: Floor,
    private readonly isLive: Uint8Array,
  ) {
    this.isGoal = new Uint8Array(yard.size);
    this.corralOf = new Int32Array(yard.size);
    this.squares = new Int32Array(yard.size);
    for (const goal of yard.goals) this.isGoal[goal] = 1;
  }

  /** After a `walk`: the smallest fence that may as well be pushed next, or null. An empty one means the game is lost. */
  urgentFence(): Square[] | null {
    const { steps, hasBox } = this.floor;
    const earlier = this.corral;
    let smallest: Square[] | null = null;
    for (let square = 0; square < this.yard.size; square++) {
      if (steps[square] !== -1 || hasBox[square] || this.corralOf[square]! > earlier) continue;
      const fence = this.fenceRound(square);
      if (fence && fence.length < (smallest?.length ?? Infinity)) smallest = fence;
    }
    return smallest;
  }

  private fenceRound(start: Square): Square[] | null {
    const { squares, corralOf } = this;
    const { beside } = this.yard;
    const corral = ++this.corral;
    const fence: Square[] = [];
    let hasWork = false;
    let count = 1;
    squares[0] = start;
    corralOf[start] = corral;
    for (let index = 0; index < count; index++) {
      const square = squares[index]!;
      hasWork ||= this.isGoal[square] !== this.floor.hasBox[square];
      const isFence = this.touchesPlayer(square);
      if (isFence) fence.push(square);
      for (let way = 0; way < 4 && !isFence; way++) {
        const next = beside[square * 4 + way]!;
        if (next === WALL || corralOf[next] === corral) continue;
        corralOf[next] = corral;
        squares[count++] = next;
      }
    }
    return hasWork ? this.pushable(fence) : null;
  }

  private touchesPlayer(square: Square): boolean {
    for (let way = 0; way < 4; way++) {
      const next = this.yard.beside[square * 4 + way]!;
      if (next !== WALL && this.floor.steps[next] !== -1) return true;
    }
    return false;
  }

  /** The boxes of a fence that can be pushed in now. Null if it could ever be opened in any other way. */
  private pushable(fence: readonly Square[]): Square[] | null {
    const { corralOf, corral } = this;
    const { beside } = this.yard;
    const pushable: Square[] = [];
    for (const box of fence) {
      for (let way = 0; way < 4; way++) {
        const from = beside[box * 4 + opposite(way)]!;
        const to = beside[box * 4 + way]!;
        if (from === WALL || to === WALL || corralOf[from] === corral || !this.isLive[to]) continue;
        if (corralOf[to] === corral && this.floor.hasBox[to]) continue;
        if (corralOf[to] !== corral || this.floor.steps[from] === -1) return null;
        if (pushable.at(-1) !== box) pushable.push(box);
      }
    }
    return pushable;
  }
}

import { WALL, type Square, type Yard } from './yard.ts';

/** Finds pushes that lose the game by locking boxes together, with one of them off its goal. */
export class Freeze {
  private readonly isGoal: Uint8Array;
  private readonly isHeld: Uint8Array;
  private readonly cluster: Int32Array;

  constructor(
    private readonly yard: Yard,
    private readonly hasBox: Uint8Array,
    private readonly isLive: Uint8Array,
  ) {
    this.isGoal = new Uint8Array(yard.size);
    this.isHeld = new Uint8Array(yard.size);
    this.cluster = new Int32Array(yard.boxes.length);
    for (const goal of yard.goals) this.isGoal[goal] = 1;
  }

  /** Takes the boxes that touch `pushed` for held, and lets go of each that could move, until none could. */
  loses(pushed: Square): boolean {
    const { hasBox, isHeld, cluster } = this;
    if (this.canMove(pushed, hasBox)) return false;
    let count = 1;
    cluster[0] = pushed;
    isHeld[pushed] = 1;
    for (let index = 0; index < count; index++) {
      for (let way = 0; way < 4; way++) {
        const square = this.yard.beside[cluster[index]! * 4 + way]!;
        if (square === WALL || !hasBox[square] || isHeld[square]) continue;
        isHeld[square] = 1;
        cluster[count++] = square;
      }
    }
    for (let before = -1; before !== count;) {
      before = count;
      for (let index = count - 1; index >= 0; index--) {
        if (!this.canMove(cluster[index]!, isHeld)) continue;
        isHeld[cluster[index]!] = 0;
        cluster[index] = cluster[--count]!;
      }
    }
    let isLost = false;
    for (let index = 0; index < count; index++) {
      isLost ||= !this.isGoal[cluster[index]!];
      isHeld[cluster[index]!] = 0;
    }
    return isLost;
  }

  /** A push onto a dead square loses anyway, so it does not count. */
  private canMove(box: Square, blocks: Uint8Array): boolean {
    const { beside } = this.yard;
    for (let way = 0; way < 2; way++) {
      const one = beside[box * 4 + way]!;
      const other = beside[box * 4 + way + 2]!;
      if (one === WALL || other === WALL || blocks[one] || blocks[other]) continue;
      if (this.isLive[one] || this.isLive[other]) return true;
    }
    return false;
  }
}

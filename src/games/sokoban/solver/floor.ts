import { opposite, WALL, type Square, type Way, type Yard } from './yard.ts';

/** A yard with boxes standing on it, and where the player can walk among them. It is used again and again. */
export class Floor {
  readonly hasBox: Uint8Array;
  /** The steps to each square on the last `walk`, or -1. */
  readonly steps: Int32Array;
  private readonly queue: Int32Array;
  private reached = 0;

  constructor(private readonly yard: Yard) {
    this.hasBox = new Uint8Array(yard.size);
    this.steps = new Int32Array(yard.size).fill(-1);
    this.queue = new Int32Array(yard.size);
  }

  /** Finds the steps from `player` to every square, and says how many squares that is. */
  walk(player: Square): number {
    const { steps, queue, hasBox } = this;
    const { beside, ways } = this.yard;
    for (let index = 0; index < this.reached; index++) steps[queue[index]!] = -1;
    let reached = 1;
    queue[0] = player;
    steps[player] = 0;
    for (let index = 0; index < reached; index++) {
      const from = queue[index]!;
      for (let choice = 0; choice < ways.length; choice++) {
        const to = beside[from * 4 + ways[choice]!]!;
        if (to === WALL || steps[to] !== -1 || hasBox[to]) continue;
        steps[to] = steps[from]! + 1;
        queue[reached++] = to;
      }
    }
    return (this.reached = reached);
  }

  /** A shortest way to a square that the last `walk` reached. */
  pathTo(square: Square): Way[] {
    const { beside, ways } = this.yard;
    const path: Way[] = [];
    for (let at = square; this.steps[at]! > 0;) {
      const behind = (way: Way): Square => beside[at * 4 + opposite(way)]!;
      const way = ways.find((way) => this.steps[behind(way)] === this.steps[at]! - 1)!;
      path.push(way);
      at = behind(way);
    }
    return path.reverse();
  }
}

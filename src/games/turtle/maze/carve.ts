import type { Cell } from '../../../core/engine/grid.ts';
import { Random } from '../../../core/engine/random.ts';
import type { MazePlan } from './plan.ts';

const NEVER = 2 ** 31 - 1;

/** A maze and how it was carved, so that any step of that can be shown at once. */
export class Carving {
  /** The last step. By then the carver has backed up all the way to where it began. */
  readonly steps: number;
  /** For each tile, the step that opened it. */
  private readonly openedAt: Int32Array;
  /** For each tile, the step on which the carver backed out of it for good. */
  private readonly leftAt: Int32Array;
  /** For each step, the tile that the carver is on. */
  private readonly heads: Int32Array;

  /** A backtracking walk from the top left. Links depend on every roll of it, and on the order of the directions. */
  constructor(readonly plan: MazePlan) {
    const { width, height, seed } = plan;
    this.steps = 2 * (((width - 1) / 2) * ((height - 1) / 2) - 1);
    const openedAt = (this.openedAt = new Int32Array(width * height).fill(NEVER));
    const leftAt = (this.leftAt = new Int32Array(width * height).fill(NEVER));
    this.heads = new Int32Array(this.steps + 1);

    const random = new Random(seed);
    const wayBack: number[] = [];
    const choices = new Int32Array(4);
    let head = (this.heads[0] = width + 1);
    openedAt[head] = 0;
    for (let step = 1; step <= this.steps; step++) {
      const x = head % width;
      let count = 0;
      if (head > 2 * width && openedAt[head - 2 * width] === NEVER) choices[count++] = head - 2 * width;
      if (x < width - 2 && openedAt[head + 2] === NEVER) choices[count++] = head + 2;
      if (head < (height - 2) * width && openedAt[head + 2 * width] === NEVER) choices[count++] = head + 2 * width;
      if (x > 1 && openedAt[head - 2] === NEVER) choices[count++] = head - 2;

      const next = count ? choices[random.roll(count)]! : wayBack.pop()!;
      if (count) {
        wayBack.push(head);
        openedAt[next] = openedAt[(head + next) / 2] = step;
      } else {
        leftAt[head] = leftAt[(head + next) / 2] = step;
      }
      head = this.heads[step] = next;
    }
    leftAt[head] = this.steps;
  }

  get start(): Cell {
    return { x: 1, y: 1 };
  }

  get gem(): Cell {
    return { x: this.plan.width - 2, y: this.plan.height - 2 };
  }

  headAt(step: number): Cell {
    const tile = this.heads[step]!;
    return { x: tile % this.plan.width, y: Math.floor(tile / this.plan.width) };
  }

  contains({ x, y }: Cell): boolean {
    return x >= 0 && y >= 0 && x < this.plan.width && y < this.plan.height;
  }

  isOpen(cell: Cell, step = this.steps): boolean {
    return this.contains(cell) && this.openedAt[cell.y * this.plan.width + cell.x]! <= step;
  }

  /** Whether an open square is on the carver's way back to the start. */
  isOnWayBack({ x, y }: Cell, step: number): boolean {
    return this.leftAt[y * this.plan.width + x]! > step;
  }

  /** The finished maze, as `#` and `.`. */
  rows(): string[] {
    const { width, height } = this.plan;
    const [wall, ground] = ['#'.charCodeAt(0), '.'.charCodeAt(0)];
    const codes = new Array<number>(width);
    return Array.from({ length: height }, (_, y) => {
      for (let x = 0; x < width; x++) codes[x] = this.openedAt[y * width + x] === NEVER ? wall : ground;
      return String.fromCharCode(...codes);
    });
  }
}

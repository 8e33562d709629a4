import type { Cell } from '../../core/engine/grid.ts';

export interface PathSearch {
  /** A shortest way, with both ends. Null if there is none. */
  readonly route: readonly Cell[] | null;
  /** The squares that were looked at, in order, each as `y * width + x`. */
  readonly seen: Int32Array;
}

const WALL = '#'.charCodeAt(0);

/** A* over rows in which `#` is a wall. */
export class PathFinder {
  private readonly width: number;
  private readonly walls: Uint8Array;

  constructor(private readonly rows: readonly string[]) {
    const width = (this.width = rows[0]!.length);
    this.walls = new Uint8Array(width * rows.length);
    rows.forEach((row, y) => {
      for (let x = 0; x < width; x++) if (row.charCodeAt(x) === WALL) this.walls[y * width + x] = 1;
    });
  }

  /**
   * A step takes us one nearer to the goal as the crow flies along the grid, or one further. So the estimate for the
   * whole way stays the same or grows by two, and two stacks do the work of a priority queue.
   */
  search(from: Cell, to: Cell): PathSearch {
    const { width, rows } = this;
    const goal = to.y * width + to.x;
    const closed = this.walls.slice();
    const cameFrom = new Int32Array(closed.length);
    const seen = new Int32Array(closed.length);
    let count = 0;
    // Each entry is a square and then the square before it.
    let [best, worse]: [number[], number[]] = [[from.y * width + from.x, -1], []];
    if ((rows[to.y]?.[to.x] ?? '#') === '#') best = [];

    while (best.length) {
      const before = best.pop()!;
      const at = best.pop()!;
      if (!closed[at]) {
        closed[at] = 1;
        cameFrom[at] = before;
        seen[count++] = at;
        if (at === goal) return { route: this.routeTo(goal, cameFrom), seen: seen.subarray(0, count) };
        const x = at % width;
        const y = (at - x) / width;
        if (y > 0 && !closed[at - width]) (to.y < y ? best : worse).push(at - width, at);
        if (x > 0 && !closed[at - 1]) (to.x < x ? best : worse).push(at - 1, at);
        if (y < rows.length - 1 && !closed[at + width]) (to.y > y ? best : worse).push(at + width, at);
        if (x < width - 1 && !closed[at + 1]) (to.x > x ? best : worse).push(at + 1, at);
      }
      if (!best.length) [best, worse] = [worse, best];
    }
    return { route: null, seen: seen.subarray(0, count) };
  }

  private routeTo(goal: number, cameFrom: Int32Array): Cell[] {
    const route: Cell[] = [];
    for (let at = goal; at >= 0; at = cameFrom[at]!) route.push({ x: at % this.width, y: Math.floor(at / this.width) });
    return route.reverse();
  }
}

import { bodiesOf, isCounted, isDefinition, type Statement, type Tree } from '../../language/tree.ts';
import { labelOf, type Path } from './edit.ts';

/** From one index in a list of nodes up to, but not including, another. */
type Span = readonly [from: number, to: number];

export interface AlignedBlock {
  readonly block: Statement;
  readonly at: Path;
  readonly label: string;
  readonly bodies: readonly Span[];
  /** The index of the first node that comes after all its contents. */
  readonly end: number;
}

const NOTHING: Span = [0, 0];

/** The blocks of one stack in reading order, leaving out functions and comments. `prefix` is the way to the stack. */
export function nodesOf(list: Tree, prefix: Path, nodes: AlignedBlock[] = []): AlignedBlock[] {
  for (const [index, block] of list.entries()) {
    if (isDefinition(block) || !isCounted(block)) continue;
    const at = [...prefix, index];
    const own = nodes.length++;
    const bodies = bodiesOf(block).map((body, branch): Span => [
      nodes.length,
      nodesOf(body, [...at, branch], nodes).length,
    ]);
    nodes[own] = { block, at, label: labelOf(block), bodies, end: nodes.length };
  }
  return nodes;
}

/**
 * The tree edit distance between two stacks: the fewest blocks added, removed or replaced, where a block that is
 * added may go round others and one that is removed leaves its contents. `do` pairs with `do`, and `else` with `else`.
 */
export class Alignment {
  readonly distance: number;
  private readonly insides = new Map<number, number>();

  constructor(
    readonly from: readonly AlignedBlock[],
    readonly to: readonly AlignedBlock[],
  ) {
    this.distance = this.table([0, from.length], [0, to.length])(0, 0);
  }

  /** For each node of `from` that stays, the node of `to` that it becomes. */
  pairs(
    a: Span = [0, this.from.length],
    b: Span = [0, this.to.length],
    found = new Map<number, number>(),
  ): Map<number, number> {
    const rest = this.table(a, b);
    for (let [i, j] = [a[0], b[0]]; i < a[1] && j < b[1];) {
      const [x, y] = [this.from[i]!, this.to[j]!];
      if (rest(i, j) === this.pairing(i, j) + rest(x.end, y.end)) {
        found.set(i, j);
        x.bodies.forEach((body, branch) => this.pairs(body, y.bodies[branch] ?? NOTHING, found));
        [i, j] = [x.end, y.end];
      } else if (rest(i, j) === 1 + rest(i, j + 1)) j++;
      else i++;
    }
    return found;
  }

  /** The distance between what is left of two spans, from any node of each. */
  private table([a, aEnd]: Span, [b, bEnd]: Span): (i: number, j: number) => number {
    const width = bEnd - b + 1;
    const cells = new Int32Array((aEnd - a + 1) * width);
    const rest = (i: number, j: number): number => cells[(i - a) * width + j - b]!;
    for (let i = aEnd; i >= a; i--) {
      for (let j = bEnd; j >= b; j--) {
        cells[(i - a) * width + j - b] =
          i === aEnd || j === bEnd
            ? aEnd - i + bEnd - j
            : Math.min(
                1 + rest(i + 1, j),
                1 + rest(i, j + 1),
                this.pairing(i, j) + rest(this.from[i]!.end, this.to[j]!.end),
              );
      }
    }
    return rest;
  }

  /** The cost of turning one node into another, contents and all. */
  private pairing(i: number, j: number): number {
    const [x, y] = [this.from[i]!, this.to[j]!];
    const own = Number(x.label !== y.label);
    if (!x.bodies.length || !y.bodies.length) return x.bodies.length === y.bodies.length ? own : Infinity;
    const key = i * this.to.length + j;
    if (!this.insides.has(key)) {
      const branch = (n: number): number => {
        const [a, b] = [x.bodies[n] ?? NOTHING, y.bodies[n] ?? NOTHING];
        return this.table(a, b)(a[0], b[0]);
      };
      this.insides.set(key, branch(0) + branch(1));
    }
    return own + this.insides.get(key)!;
  }
}

import { HEADINGS, neighbour, type Cell } from '../../core/engine/grid.ts';

/** Rows of XSB with a space for floor. They may be ragged. */
export type Rows = readonly string[];

export const BOXES = '$*';
export const GOALS = '.*+';
export const PLAYERS = '@+';

/** What lies past the end of a row is as good as a wall. */
export const tileAt = (rows: Rows, { x, y }: Cell): string => rows[y]?.[x] ?? '#';

export const isWall = (tile: string): boolean => tile === '#';
export const isBox = (tile: string): boolean => tile === '$' || tile === '*';
export const isGoal = (tile: string): boolean => tile === '.' || tile === '*' || tile === '+';
export const isFree = (tile: string): boolean => !isWall(tile) && !isBox(tile);

export const widthOf = (rows: Rows): number => rows.reduce((widest, row) => Math.max(widest, row.length), 0);

/** Some of a board's squares. */
export class Squares {
  private readonly width: number;
  private readonly members: Uint8Array;

  constructor(rows: Rows, cells: readonly Cell[] = []) {
    this.width = widthOf(rows);
    this.members = new Uint8Array(this.width * rows.length);
    for (const cell of cells) this.set(cell, true);
  }

  has({ x, y }: Cell): boolean {
    return x >= 0 && x < this.width && this.members[y * this.width + x] === 1;
  }

  set({ x, y }: Cell, isMember: boolean): void {
    this.members[y * this.width + x] = Number(isMember);
  }
}

/** The squares that can be reached from `starts`, nearest first, by the steps that `allows`. It never enters a wall. */
export function spread(rows: Rows, starts: readonly Cell[], allows: (to: Cell, from: Cell) => boolean): Squares {
  const reached = new Squares(rows, starts);
  for (let edge = starts; edge.length;) {
    const next: Cell[] = [];
    for (const from of edge) {
      for (const heading of HEADINGS) {
        const to = neighbour(from, heading);
        if (reached.has(to) || isWall(tileAt(rows, to)) || !allows(to, from)) continue;
        reached.set(to, true);
        next.push(to);
      }
    }
    edge = next;
  }
  return reached;
}

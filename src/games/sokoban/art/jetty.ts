// What stands where, for the view and the still picture alike.
import { cellsWith, type Cell } from '../../../core/engine/grid.ts';
import type { Box, Point } from '../../../stage/art.ts';
import { stuckBoxes } from '../stuck.ts';
import { BOXES, GOALS, isGoal, spread, Squares, tileAt, widthOf, type Rows } from '../tiles.ts';
import type { World } from '../world.ts';
import { SQUARE, type ArtName } from './pieces.ts';

const MARGIN = SQUARE * 0.35;

export const centreOf = ({ x, y }: Cell): Point => ({ x: (x + 0.5) * SQUARE, y: (y + 0.5) * SQUARE });

export const boundsOf = ({ rows }: World): Box => ({
  x: -MARGIN,
  y: -MARGIN,
  width: widthOf(rows) * SQUARE + 2 * MARGIN,
  height: rows.length * SQUARE + 2 * MARGIN,
});

/** All of a board that never moves. Floor that is outside the walls is water. */
export class Jetty {
  private readonly rows: Rows;
  private readonly deck: Squares;

  constructor({ rows, player }: World) {
    this.rows = rows;
    this.deck = spread(rows, [player], () => true);
    for (const cell of cellsWith(rows, GOALS + BOXES)) this.deck.set(cell, true);
  }

  groundAt(cell: Cell): 'wall' | 'deck' | 'water' {
    if (this.rows[cell.y]?.[cell.x] === '#') return 'wall';
    return this.deck.has(cell) ? 'deck' : 'water';
  }

  /** Lowest layer first. */
  artAt(cell: Cell): (ArtName | null)[] {
    const ground = this.groundAt(cell);
    const luck = luckOf(cell);
    if (ground === 'water') return [luck < 2 ? 'duck' : luck < 6 ? 'fish' : luck < 28 ? 'ripple' : null];
    if (ground === 'wall')
      return [null, 'shallows', null, 'footing', luck < 4 ? 'starfishStones' : luck < 28 ? 'mossyStones' : 'stones'];
    return [null, null, (cell.x + cell.y) % 2 ? 'otherDeck' : 'deck', isGoal(tileAt(this.rows, cell)) ? 'ring' : null];
  }
}

/** From 0 to 99, and always the same for a square. */
function luckOf({ x, y }: Cell): number {
  const mixed = Math.imul(x + 71, 0x9e3779b1) ^ Math.imul(y + 13, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8) % 100;
}

export interface Crate {
  readonly cell: Cell;
  readonly art: ArtName;
}

export function cratesOf(rows: Rows): Crate[] {
  const stuck = new Squares(rows, stuckBoxes(rows));
  return cellsWith(rows, BOXES).map((cell) => {
    if (stuck.has(cell)) return { cell, art: 'stuckBox' };
    return { cell, art: isGoal(tileAt(rows, cell)) ? 'boxOnGoal' : 'box' };
  });
}

import { Random, type Seed } from '../../core/engine/random.ts';
import { SANTA, squaresOf, type Board, type House } from './board.ts';
import { HOUSE, STREET, TREE } from './streets.ts';

const SIDE = 20;
/** The sizes of the plots between streets. With six streets and the wood all round, they make `SIDE`. */
const PLOTS = [2, 2, 2, 3, 3];

interface Span {
  /** Counted from 1, like a house's row and column. */
  readonly from: number;
  readonly size: number;
}

function spans(random: Random): Span[] {
  let from = 3;
  return random.shuffled(PLOTS).map((size) => ({ from: (from += size + 1) - size - 1, size }));
}

/** A town of 20 by 20 that differs with the seed: houses, copses, a few dead ends, and a square where Santa starts. */
export function planTown(seed: Seed): Board {
  const random = new Random(seed);
  const tiles = Array.from({ length: SIDE }, () => Array<string>(SIDE).fill(TREE));
  const fill = (area: House, tile: string): void => squaresOf(area).forEach(({ x, y }) => (tiles[y]![x] = tile));
  fill({ row: 2, column: 2, width: SIDE - 2, height: SIDE - 2 }, STREET);

  const houses: House[] = [];
  const [across, down] = [spans(random), spans(random)];
  down.forEach(({ from: row, size: height }, j) =>
    across.forEach(({ from: column, size: width }, i) => {
      const plot = { row, column, width, height };
      if (i === 2 && j === 2) return fill({ row: row + 1, column: column + 1, width: 1, height: 1 }, SANTA);
      fill(plot, TREE);
      // Only east-west streets are ever closed, so the ring road still joins everything.
      if (j > 0 && j !== 3 && random.roll(5) === 0) fill({ ...plot, row: row - 1, height: 1 }, TREE);
      if (random.roll(8) === 0) return;
      const house = { ...plot, row: row + height - 2, height: 2 };
      fill(house, HOUSE);
      houses.push(house);
    }),
  );
  return { rows: tiles.map((row) => row.join('')), houses, seed: random.seed };
}

import type { Game, GameEvent, StepResult } from '../../engine/game.ts';
import type { Puzzle } from '../../engine/level.ts';

/** A puzzle whose game works out each step once. Programs that begin alike then share the cost of their beginning. */
export class StepCache {
  readonly puzzle: Puzzle;
  /** How many steps have really been worked out. */
  misses = 0;

  constructor({ game, level }: Puzzle) {
    const starts = new Map(level.boards.map((board) => [board, game.start(board, level)]));
    const results = new Map<string, Map<unknown, StepResult<unknown, GameEvent>>>();
    const step: Game['step'] = (world, input) => {
      const buttons = input.join();
      if (!results.has(buttons)) results.set(buttons, new Map());
      const known = results.get(buttons)!;
      if (!known.has(world)) {
        this.misses++;
        known.set(world, game.step(world, input));
      }
      return known.get(world)!;
    };
    this.puzzle = { level, game: { ...game, start: (board) => starts.get(board), step, inPlace: undefined } };
  }
}

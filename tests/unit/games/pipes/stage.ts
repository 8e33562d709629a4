// Small stages for the tests of Neon Pipes, and ways to play them.
import { inputsOf } from '../../../../src/core/engine/recording.ts';
import { tracesOf } from '../../../../src/core/engine/run.ts';
import { game } from '../../../../src/games/pipes/game.ts';

/** The rows of a stage with solid ground on row 30. Each entry of `drawn` is the start of the row with its number. */
export const rowsWith = (drawn) =>
  Array.from({ length: 32 }, (_, y) => (drawn[y] ?? (y === 30 ? '#'.repeat(36) : '')).padEnd(36, '.'));

/** A star out of reach keeps the game going. */
export const stage = (drawn, options = {}) =>
  game.start(game.readBoard({ rows: rowsWith({ 0: '*', ...drawn }), ...options }));

/** Every turn of playing `presses`, which are written as a recording is. */
export function turnsOf(world, presses) {
  return inputsOf({ presses }, game).map((input) => {
    const turn = game.step(world, input);
    world = turn.world;
    return turn;
  });
}

export const after = (world, presses) => turnsOf(world, presses).at(-1).world;

export const eventsOf = (world, presses, type) =>
  turnsOf(world, presses).flatMap(({ events }) => events.filter((event) => event.type === type));

/** The last moment of a program's run. */
export function endOf(program, drawn, options = {}) {
  const level = { boards: [game.readBoard({ rows: rowsWith(drawn), ...options })] };
  return tracesOf({ game, level }, program)[0].extend().last;
}

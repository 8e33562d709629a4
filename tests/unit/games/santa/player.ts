// Plays Santa as a person would, by holding arrow keys. The tests and the benchmark share it.
import { HEADINGS, isSameCell, neighbour } from '../../../../src/core/engine/grid.ts';
import { game } from '../../../../src/games/santa/game.ts';
import { isWall, reachableFrom, squareOf } from '../../../../src/games/santa/streets.ts';
import { TICKS_A_SQUARE } from '../../../../src/games/santa/walk.ts';
import { everyone } from '../../../../src/games/santa/world.ts';

/** The way to the person who wants the next present, or else to the nearest present. */
function heading(world) {
  const { rows } = world.town;
  const here = squareOf(world.santa);
  const goal =
    everyone(world).find(({ colour }) => colour === world.sack[0]) ??
    reachableFrom(rows, here).find((square) => world.presents.some((present) => isSameCell(present, square)));
  const nearestFirst = reachableFrom(rows, goal);
  const rank = (way) => nearestFirst.findIndex((square) => isSameCell(square, neighbour(here, way)));
  const open = HEADINGS.filter((way) => !isWall(rows, neighbour(here, way).x, neighbour(here, way).y));
  return open.sort((a, b) => rank(a) - rank(b))[0];
}

/** The inputs of a game played from `world` until it ends, or for `most` ticks. */
export function playSanta(world, most = Infinity) {
  const inputs = [];
  let held = [];
  while (!game.outcome(world) && inputs.length < most) {
    if (inputs.length % TICKS_A_SQUARE === 0) held = [heading(world)];
    inputs.push(held);
    world = game.step(world, held).world;
  }
  return inputs;
}

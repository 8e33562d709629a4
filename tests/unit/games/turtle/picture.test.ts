import { describe, expect, it } from 'vitest';
import { HEADINGS, neighbour } from '../../../../src/core/engine/grid.ts';
import { generateMaze } from '../../../../src/engine.ts';
import { controls } from '../../../../src/games/turtle/controls.ts';
import { game } from '../../../../src/games/turtle/game.ts';
import { picture } from '../../../../src/games/turtle/picture.ts';
import { view } from '../../../../src/games/turtle/view.ts';
import { Camera } from '../../../../src/stage/camera.ts';

const worldOf = (rows) => game.start(rows, {});

describe("the turtle's picture", () => {
  it.each([[['>.*']], [['v#', '.*']], [generateMaze({ width: 101, height: 61, seed: 1 }).boards[0]]])(
    'frames board %# as the stage does',
    (rows) => {
      const world = worldOf(rows);
      const [x, y, width, height] = /viewBox="([^"]+)"/.exec(picture(world))[1].split(' ').map(Number);
      const camera = new Camera(view.bounds(world), 100, () => ({
        x: world.turtle.x * 100 + 50,
        y: world.turtle.y * 100 + 50,
      }));
      camera.screen = { width: width / 2, height: height / 2, density: 1 };
      for (const [name, value] of Object.entries({ x, y, width, height }))
        expect(Math.abs(camera.viewport[name] - value)).toBeLessThan(3);
    },
  );

  it('stays small for a maze of 1001 by 1001', () =>
    expect(picture(worldOf(generateMaze({ width: 1001, height: 1001, seed: 1 }).boards[0])).length).toBeLessThan(
      100_000,
    ));
});

describe("the turtle's arrow keys", () => {
  it.each([...'^>v<'])('walk one square their own way from %s', (turtle) => {
    const start = worldOf(['*..', `.${turtle}.`, '...']);
    for (const facing of HEADINGS) {
      const inputs = controls.buttons.find(({ pad }) => pad === facing).inputs(start);
      const end = inputs.reduce((world, input) => game.step(world, input).world, start);
      expect(end.turtle).toEqual({ ...neighbour(start.turtle, facing), facing });
    }
  });
});

import EasyStar from 'easystarjs';
import { PathFinder } from '../src/features/mazes/path-finder.ts';
import { MazeGround } from '../src/features/mazes/view/maze-ground.ts';
import { Carving } from '../src/games/turtle/maze/carve.ts';
import { colourPainter } from '../src/stage/tile-painter.ts';
import { launchBrowser, serveSite } from '../tests/journeys/browser.ts';
import { openMaze } from '../tests/journeys/maze-lab.ts';
import { frameTimes, reportFrames } from './frames.ts';
import { medianMs, report } from './measure.ts';

const SEEDS = [1, 2, 3, 4, 5];
const mazesOf = (side: number): Carving[] => SEEDS.map((seed) => new Carving({ width: side, height: side, seed }));

function ourSearch(maze: Carving): () => number {
  const finder = new PathFinder(maze.rows());
  return () => finder.search(maze.start, maze.gem).route.length;
}

function easyStarSearch(maze: Carving): () => number {
  const finder = new EasyStar.js();
  finder.setGrid(maze.rows().map((row) => [...row].map((tile) => Number(tile === '#'))));
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  return () => {
    let length = 0;
    finder.findPath(maze.start.x, maze.start.y, maze.gem.x, maze.gem.y, (path) => (length = path.length));
    finder.calculate();
    return length;
  };
}

const [ours, theirs] = [ourSearch, easyStarSearch].map((searchOf) => {
  const searches = mazesOf(401).map(searchOf);
  return () => searches.map((search) => search());
});
if (String(ours()) !== String(theirs())) throw new Error('The two searches found ways of different lengths.');
report('search across 401 by 401, against easystarjs', medianMs(theirs) / medianMs(ours), 'times as fast', {
  atLeast: 2,
});

/** The whole maze as the stage bakes it from far away, into memory. From close by it bakes only what is in view. */
function bake(maze: Carving): void {
  const whole = { left: 0, top: 0, right: maze.plan.width, bottom: maze.plan.height };
  const context = {
    createImageData: (width, height) => ({ data: new Uint8ClampedArray(width * height * 4) }),
    putImageData() {},
  };
  let painter;
  new MazeGround({ tiles: (source) => ((painter = colourPainter(source)), { repaint() {} }) }, maze).carveTo(
    maze.steps,
  );
  painter.paint(context, whole, whole);
}

/** The time for each tile. Small mazes are done many times, so that each figure covers as many tiles. */
function costs(side: number): Record<string, number> {
  const rounds = Math.round(1001 ** 2 / side ** 2);
  const mazes = mazesOf(side);
  const searches = mazes.map(ourSearch);
  const perTile = (work: (index: number) => unknown): number =>
    medianMs(() => Array.from({ length: rounds * SEEDS.length }, (_, round) => void work(round % SEEDS.length)), 3) /
    (rounds * side ** 2);
  return {
    carving: perTile((index) => new Carving(mazes[index].plan).rows()),
    baking: perTile((index) => bake(mazes[index])),
    searching: perTile((index) => searches[index]()),
  };
}

const small = costs(101);
for (const side of [321, 1001]) {
  for (const [work, cost] of Object.entries(costs(side))) {
    report(`${work} ${side} by ${side}, time for each tile`, cost / small[work], 'times that of 101 by 101', {
      atMost: 2,
    });
  }
}

const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);

const walk = await openMaze(browser, site, { width: 401, height: 401, seed: 1 }, 'walk');
// From so far away a pixel may be a hedge, so try its neighbours too.
for (const offset of [0, 1, 2, 3, 4, 5]) await walk.click({ x: 301 + offset, y: 301 + 2 * offset });
await walk.button('Follow up close').click();
await walk.page.waitForTimeout(1000);
reportFrames(
  'following the turtle through 401 by 401',
  await frameTimes(walk.page, () => walk.page.waitForTimeout(8000)),
);
await walk.button('Step back').click();
if (/Row 2, column 2,/.test(await walk.page.locator('.narration').innerText()))
  throw new Error('The turtle did not walk.');
await walk.page.close();

const drop = await openMaze(browser, site, { width: 81, height: 61, seed: 1 }, 'drop');
for (let block = 0; block < 100; block++)
  await drop.click({ x: 1 + 8 * (block % 10), y: 1 + 6 * Math.floor(block / 10) });
await drop.page.getByText('100 dropped').waitFor();
async function tipAbout(): Promise<void> {
  for (const key of ['Left', 'Up', 'Right', 'Down', 'Left', 'Up', 'Right', 'Down']) {
    await drop.page.keyboard.press(`Arrow${key}`);
    await drop.page.waitForTimeout(1000);
  }
}
reportFrames('100 blocks tumbling in 81 by 61', await frameTimes(drop.page, tipAbout));

await Promise.all([browser.close(), site.close()]);

// Marking a class's hand-ins: in Node from their text to the sheet, and in the page from the drop to the grid.
import { courses } from 'virtual:curricula';
import type { Puzzle } from '../src/core/engine/level.ts';
import { Random } from '../src/core/engine/random.ts';
import { runPuzzle } from '../src/core/engine/run.ts';
import type { Program } from '../src/core/language/program.ts';
import { levelsOf } from '../src/data/curriculum/course.ts';
import { readHandIn, united } from '../src/data/marking/hand-ins.ts';
import { Marker } from '../src/data/marking/marker.ts';
import { placementsOf, registerOf } from '../src/data/marking/register.ts';
import { rowsOf } from '../src/data/marking/sheet.ts';
import { attemptOf } from '../src/data/progress/records.ts';
import { workFileOf } from '../src/data/progress/work-file.ts';
import { puzzleOf } from '../src/games/registry/all.ts';
import { launchBrowser, openPage, serveSite, whenReady } from '../tests/journeys/browser.ts';
import { medianMs, report } from './measure.ts';

const [PUPILS, LEVELS, ATTEMPTS] = [35, 30, 10];
const COURSE = 'bench';

const documents = await Promise.all(courses.flatMap(levelsOf).map((entry) => entry.load()));
const puzzles = [...new Map(documents.map(puzzleOf).map((puzzle) => [puzzle.level.id, puzzle])).values()]
  .filter(({ game, level }) => game.id === 'turtle' && Array.isArray(level.solution) && !level.kind && !level.maxBlocks)
  .slice(0, LEVELS);
if (puzzles.length < LEVELS) throw new Error(`Only ${puzzles.length} built-in levels fit.`);

/** The level's answer with a few blocks put in, and an id that no other has, so that every attempt must be run. */
function tryAt({ level, game }: Puzzle, random: Random, id: string): Program {
  const actions = (level.blocks ?? game.defaults.blocks).filter((name) => name in game.actions);
  const extra = random.shuffled([...actions, ...actions]).slice(0, 2);
  const [first, ...rest] = random.shuffled([level.solution as Program, extra]).flat();
  return [{ ...(typeof first === 'string' ? { action: first, with: [] } : first), id }, ...rest];
}

function handInsOf(pupils: number): string[] {
  const random = new Random(1);
  const blanks = puzzles.map((puzzle) => attemptOf(COURSE, puzzle, [], runPuzzle(puzzle, [])));
  return Array.from({ length: pupils }, (_, pupil) => {
    const attempts = puzzles.flatMap((puzzle, column) =>
      Array.from({ length: ATTEMPTS }, (_, run) => {
        const id = `${pupil}-${column}-${run}`;
        return { ...blanks[column], id, at: blanks[column].at + run, answer: tryAt(puzzle, random, id) };
      }),
    );
    const sender = { id: `p${pupil}`, name: `Pupil ${pupil}`, picture: 'cat' };
    return JSON.stringify(workFileOf({ attempts, drafts: [], puzzles: [] }, sender, { id: COURSE }));
  });
}

function markAll(texts: readonly string[]): void {
  const { pupils, attempts } = registerOf(
    [],
    placementsOf([], united(texts.map((text) => readHandIn(JSON.parse(text), COURSE)))),
  );
  const marker = new Marker(puzzles);
  const marked = attempts.map((attempt) => ({ ...attempt, mark: marker.mark(attempt)! }));
  rowsOf(
    pupils,
    puzzles.map(({ level }) => level),
    marked,
  );
  if (marker.runs !== attempts.length || marked.some(({ mark }) => mark.outcome === 'rejected')) {
    throw new Error('Some attempts were not run.');
  }
}

async function inThePage(texts: readonly string[]): Promise<{ ms: number; longestWait: number }> {
  const [browser, site] = await Promise.all([launchBrowser(), serveSite()]);
  try {
    const { page } = await openPage(browser, site.url);
    const fileOf = (text: string, index: number): object => ({
      name: `${index}.json`,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    });
    const lessons = [{ id: 'all', levels: puzzles.map(({ level }) => level) }];
    await whenReady(page);
    await page
      .locator('turtle-home input[type=file]')
      .setInputFiles(fileOf(JSON.stringify({ version: 1, id: COURSE, lessons }), 0));
    await page.waitForURL(/course=bench/);
    await page.goto(`${site.url}/#/teachers?tab=marks&open=${COURSE}`);
    const picker = page.locator('turtle-hand-in-tray input');
    // The clock starts when the files have reached the page, and stops when the grid has its marks.
    await picker.evaluate((input, pupils) => {
      const tab = (input.getRootNode() as ShadowRoot).host.getRootNode() as ShadowRoot;
      const grid = (): Element | null | undefined =>
        tab.querySelector('turtle-gradebook')?.shadowRoot?.querySelector('turtle-marks-grid');
      const rows = (): number => grid()?.shadowRoot?.querySelectorAll('tbody tr').length ?? 0;
      const timed = async (): Promise<object> => {
        const began = performance.now();
        let [longestWait, last] = [0, began];
        for (let framesLeft = 3; framesLeft; framesLeft -= rows() === pupils ? 1 : 0) {
          await new Promise(requestAnimationFrame);
          [longestWait, last] = [Math.max(longestWait, performance.now() - last), performance.now()];
        }
        return { ms: last - began, longestWait };
      };
      Object.assign(window, { timing: new Promise((done) => input.addEventListener('change', () => done(timed()))) });
    }, texts.length);
    await picker.setInputFiles(texts.map(fileOf));
    return await page.evaluate('window.timing');
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

const [oneClass, tenClasses] = [handInsOf(PUPILS), handInsOf(10 * PUPILS)];
const oneMs = medianMs(() => markAll(oneClass), 3);
report('Marking 35 pupils by 30 levels by 10 different attempts', oneMs, 'ms', { atMost: 2000 });
report('Ten times as many', medianMs(() => markAll(tenClasses), 1) / oneMs, 'times as long', { atMost: 13 });

const shown = await inThePage(oneClass);
report('The same class in the page, from the drop to the grid', shown.ms, 'ms', { atMost: 2000 });
report('The longest wait for a frame meanwhile', shown.longestWait, 'ms', { atMost: 300 });

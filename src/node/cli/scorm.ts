import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import type { Puzzle } from '../../core/engine/level.ts';
import { runPuzzle } from '../../core/engine/run.ts';
import { placedAt, quoted, refuse, within } from '../../core/input/input-error.ts';
import { Budget } from '../../core/solver/budget.ts';
import { checkLevel } from '../../core/solver/check/check-level.ts';
import { FALLBACK_LANGUAGE } from '../../core/text/catalogue.ts';
import { levelsOf, type Course } from '../../data/curriculum/course.ts';
import { scormPackage } from '../../data/scorm/package.ts';
import { lessonAlone, levelAlone } from '../../data/scorm/parts.ts';
import { puzzleOf } from '../../games/registry/all.ts';
import { courseIn } from './read-course.ts';
import { texts } from './texts.ts';

interface Options {
  readonly out: string;
  readonly lesson?: string;
  readonly level?: string;
  readonly lang: string;
  readonly json?: boolean;
}

/** Enough to catch a missing block or a limit too low. `turtle-lab check` searches further. */
const QUICK_CHECK_STEPS = 200_000;

export function addScormCommand(cli: Command): void {
  cli
    .command('scorm')
    .description('make a SCORM 1.2 package for a learning management system')
    .argument('<file>', 'a course, an assignment, a level or a collection')
    .requiredOption('--out <zip>', 'the file to write')
    .option('--lesson <id>', 'only this lesson of the course')
    .option('--level <id>', 'only this level')
    .option('--lang <tag>', 'the language of the title that the LMS shows', FALLBACK_LANGUAGE)
    .option('--json', 'print what was written as JSON')
    .action(async (file: string, options: Options) => {
      const whole = await courseIn(file);
      const course = within(file, () => partOf(whole, options));
      const entries = levelsOf(course);
      for (const entry of entries) {
        const [document, place] = [await entry.load(), `${file}, ${entry.file ?? quoted(entry.id)}`];
        for (const fault of faultsOf(within(place, () => puzzleOf(document))))
          console.error(`${place}: warning: ${fault}`);
      }
      const zip = await scormPackage(course, options.lang, fromSite).catch(placedAt(file));
      write(options.out, zip);
      const written = { out: options.out, levels: entries.length, bytes: zip.length };
      console.log(
        options.json
          ? JSON.stringify(written)
          : texts('packaged', { out: options.out, count: entries.length })(FALLBACK_LANGUAGE),
      );
    });
}

function partOf(course: Course, { lesson, level }: Options): Course {
  const named = <Part extends { readonly id: string }>(wanted: string, parts: readonly Part[]): Part =>
    parts.find(({ id }) => id === wanted) ??
    refuse(
      texts('noSuchPart', {
        wanted: quoted(wanted),
        ids: parts
          .slice(0, 8)
          .map(({ id }) => id)
          .join(', '),
      }),
    );
  const narrowed = lesson === undefined ? course : lessonAlone(course, named(lesson, course.lessons));
  return level === undefined ? narrowed : levelAlone(course, named(level, levelsOf(narrowed)));
}

function faultsOf(puzzle: Puzzle): string[] {
  const { solution } = puzzle.level;
  if (solution && runPuzzle(puzzle, solution).outcome === 'win') return [];
  const findings = checkLevel(puzzle, new Budget({ steps: QUICK_CHECK_STEPS }));
  return findings.filter(({ severity }) => severity === 'error').map(({ message }) => message(FALLBACK_LANGUAGE));
}

/** The command lies one folder below the built site. */
async function fromSite(path: string): Promise<Uint8Array> {
  const script = import.meta.url;
  const file = fileURLToPath(new URL(`../${path}`, script));
  try {
    return readFileSync(file);
  } catch {
    return refuse(texts('siteNotBuilt'), file);
  }
}

function write(path: string, bytes: Uint8Array): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  } catch (error) {
    refuse(texts('cannotWriteZip', { code: (error as NodeJS.ErrnoException).code! }), path);
  }
}

import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { levelsOf } from '../curriculum/course.ts';
import type { Puzzle } from '../engine/level.ts';
import { puzzleOf } from '../games/all.ts';
import { placedAt, quoted, refuse, within } from '../input/input-error.ts';
import { ENCODINGS, guessLayout, linesOf, readTable } from '../marking/class-list.ts';
import { csvOf } from '../marking/csv.ts';
import { united } from '../marking/hand-ins.ts';
import { Marker } from '../marking/marker.ts';
import type { Named } from '../marking/match.ts';
import { registerOf } from '../marking/register.ts';
import { rowsOf, type Row } from '../marking/sheet.ts';
import { takeIn } from '../marking/intake.ts';
import { FALLBACK_LANGUAGE, joined, type Phrase } from '../text/catalogue.ts';
import { titleOf } from '../text/localized.ts';
import { EXIT } from './exit-codes.ts';
import { textOf } from './files.ts';
import { courseIn } from './read-course.ts';
import { texts } from './texts.ts';

interface Options {
  readonly class?: string;
  readonly encoding: string;
  readonly earlier?: readonly string[];
  readonly csv?: string;
  readonly lang: string;
  readonly json?: boolean;
}

export function addGradeCommand(cli: Command): void {
  cli
    .command('grade')
    .description('mark hand-ins by running them again; exits 1 if any had to be set aside')
    .argument('<assignment>', "the teacher's copy: an assignment's file, or any course")
    .argument('<hand-ins...>', 'folders or files: work files, or text with hand-in links in it')
    .option('--class <file>', 'a class list, to name the rows and show who has not handed in')
    .addOption(new Option('--encoding <label>', 'of the class list').choices(ENCODINGS).default('utf-8'))
    .option('--earlier <file...>', 'copies of the assignment as it was given out before an edit')
    .option('--csv <file>', 'also write the marks as CSV')
    .option('--lang <tag>', 'the language of the CSV', FALLBACK_LANGUAGE)
    .option('--json', 'print the marks as JSON')
    .action(grade);
}

async function grade(assignment: string, paths: readonly string[], options: Options): Promise<void> {
  const { id, puzzles } = await puzzlesIn(assignment);
  const earlier = await Promise.all((options.earlier ?? []).map(puzzlesIn));
  const list = options.class ? classIn(options.class, options.encoding) : [];
  const ours = [assignment, options.class, options.csv, ...(options.earlier ?? [])].map(
    (path) => path && resolve(path),
  );
  const files = paths.flatMap(filesIn).filter((file) => !ours.includes(resolve(file)));
  if (!files.length) refuse(texts('noHandIns'), paths.join(', '));

  const { handIns, setAside } = await takeIn(
    files.map((name) => ({ name, text: () => textOf(name) })),
    id,
  );
  const { pupils, attempts, placements } = registerOf(list, united(handIns));
  const marker = new Marker(
    puzzles,
    earlier.flatMap((copy) => copy.puzzles),
  );
  const marked = attempts.flatMap((attempt) => {
    const mark = marker.mark(attempt);
    return mark ? { ...attempt, mark } : [];
  });
  const levels = puzzles.map(({ level }) => level.id);
  const rows = rowsOf(pupils, levels, marked);
  const unsettled = placements.filter(({ isDoubtful }) => isDoubtful).map(({ handIn }) => handIn.sender.name);
  const problems = setAside.map(({ message }) => message);

  const titles = puzzles.map(({ level }) => titleOf(level));
  if (options.csv) write(options.csv, csvOf(rows, titles, options.lang));
  if (options.json) {
    console.log(
      JSON.stringify({
        assignment: id,
        levels,
        pupils: rows.map((row) => jsonOf(row, levels)),
        unsettled,
        setAside: problems,
      }),
    );
  } else {
    for (const row of rows) console.log(lineOf(row, levels));
    for (const name of unsettled) console.error(texts('unsettled', { name: quoted(name) })(FALLBACK_LANGUAGE));
    for (const problem of problems) console.error(texts('setAside', { problem })(FALLBACK_LANGUAGE));
  }
  process.exitCode = problems.length ? EXIT.fallsShort : EXIT.success;
}

async function puzzlesIn(file: string): Promise<{ id: string; puzzles: Puzzle[] }> {
  const course = await courseIn(file);
  const reading = levelsOf(course).map((entry) =>
    entry
      .load()
      .then(puzzleOf)
      .catch(placedAt(`${file}, ${quoted(entry.id)}`)),
  );
  return { id: course.id, puzzles: await Promise.all(reading) };
}

function classIn(file: string, encoding: string): Named[] {
  const table = within(file, () => readTable(textOf(file, encoding)));
  return linesOf(table, guessLayout(table))
    .filter(({ isPupil }) => isPupil)
    .map((line, index) => ({ ...line, id: String(index) }));
}

/** A learning platform puts each pupil's file in a folder of its own. */
function filesIn(path: string): string[] {
  const found = statSync(path, { throwIfNoEntry: false }) ?? refuse(texts('noSuchFile'), path);
  if (!found.isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(path, entry.name)) : join(path, entry.name)))
    .sort();
}

const jsonOf = (
  { pupil, hasHandedIn, solved, stars, tries, hints, cells }: Row,
  levels: readonly string[],
): object => ({
  name: pupil.name,
  handedIn: hasHandedIn,
  solved,
  stars,
  tries,
  hints,
  levels: cells.map(({ stars, tries, hints, isStuck, isEdited }, column) => ({
    id: levels[column],
    stars,
    tries,
    hints,
    stuck: isStuck,
    anotherVersion: isEdited,
  })),
});

function lineOf(
  { pupil: { name }, hasHandedIn, solved, stars, tries, hints, cells }: Row,
  levels: readonly string[],
): string {
  const note = (key: 'stuckOn' | 'anotherVersion', flag: 'isStuck' | 'isEdited'): Phrase[] => {
    const ids = levels.filter((_, column) => cells[column]![flag]);
    return ids.length ? [texts(key, { ids: ids.join(', ') })] : [];
  };
  const marks = texts(hasHandedIn ? 'marks' : 'notHandedIn', {
    name,
    solved,
    count: levels.length,
    stars,
    tries,
    hints,
  });
  return joined([marks, ...note('stuckOn', 'isStuck'), ...note('anotherVersion', 'isEdited')], '; ')(FALLBACK_LANGUAGE);
}

function write(path: string, csv: string): void {
  try {
    writeFileSync(path, csv);
  } catch (error) {
    refuse(texts('cannotWriteCsv', { code: (error as NodeJS.ErrnoException).code! }), path);
  }
}

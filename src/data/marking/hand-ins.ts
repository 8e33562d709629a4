import { quoted, refuse } from '../../core/input/input-error.ts';
import { titleOf } from '../../core/text/localized.ts';
import { nextSerial } from '../progress/attempts.ts';
import type { Attempt, Draft, StoredPuzzle, Pupil } from '../progress/records.ts';
import { readWorkFile, type WorkFile } from '../progress/work-file.ts';
import { latestProjectDrafts } from './class-projects.ts';
import { texts } from './texts.ts';

/** All that one sender has handed in for one course. */
export interface HandIn {
  readonly sender: Pupil;
  readonly at: number;
  readonly attempts: readonly Attempt[];
  /** The levels as the sender says they were. They are shown to the teacher, and never marked against unasked. */
  readonly puzzles: readonly StoredPuzzle[];
  /** The drafts that hold projects. One in the bin is among them, since an earlier hand-in may have had it. */
  readonly drafts?: readonly Draft[];
  /** The ids of attempts that someone else made under the sender's name. An earlier hand-in may have had them. */
  readonly disowned?: readonly string[];
}

/** Reads a work file as a hand-in for the course with this id, or refuses it. */
export const readHandIn = (document: unknown, course: string): HandIn => handInOf(readWorkFile(document), course);

/** The teacher is shown the program that makes the picture, so the editor's own record of the blocks is not kept. */
const projectDraftsIn = ({ drafts }: WorkFile, id: string): Draft[] =>
  drafts.flatMap(({ version, course, level, at, revision, project }) =>
    project && course === id ? { version, course, level, at, revision, project } : [],
  );

export function handInOf(file: WorkFile, course: string): HandIn {
  if (!file.pupil) refuse(texts('noName'));
  const disowned = new Set(file.disowned);
  const attempts = file.attempts.filter((attempt) => attempt.course === course && !disowned.has(attempt.id));
  const drafts = projectDraftsIn(file, course);
  if (!attempts.length && !drafts.length && file.course?.id !== course) {
    const name = quoted(file.pupil.name);
    if (!file.course) refuse(texts('nothingForThis', { name }));
    const title = titleOf(file.course);
    refuse(texts('anotherAssignment', { name, title: (lang) => quoted(title(lang)), id: quoted(file.course.id) }));
  }
  const attempted = new Set(attempts.map(({ puzzle }) => puzzle));
  const puzzles = file.puzzles.filter(({ hash }) => attempted.has(hash));
  return {
    sender: file.pupil,
    at: file.at,
    attempts,
    puzzles,
    ...(drafts.length && { drafts }),
    ...(disowned.size && { disowned: [...disowned] }),
  };
}

const uniqueBy = <Item>(items: readonly Item[], key: (item: Item) => string): Item[] => [
  ...new Map(items.map((item) => [key(item), item])).values(),
];

/** One hand-in for each sender, whatever order they came in and however often. The fullest says what their name is. */
export function united(handIns: readonly HandIn[]): HandIn[] {
  const bySender = new Map<string, HandIn[]>();
  for (const handIn of [...handIns].sort((a, b) => nextSerial(a.attempts) - nextSerial(b.attempts) || a.at - b.at)) {
    bySender.set(handIn.sender.id, [...(bySender.get(handIn.sender.id) ?? []), handIn]);
  }
  return [...bySender.values()].map((theirs) => {
    const disowned = new Set(theirs.flatMap((handIn) => handIn.disowned ?? []));
    const attempts = theirs.flatMap((handIn) => handIn.attempts).filter(({ id }) => !disowned.has(id));
    const puzzles = theirs.flatMap((handIn) => handIn.puzzles);
    const drafts = latestProjectDrafts(theirs.flatMap((handIn) => handIn.drafts ?? []));
    return {
      ...theirs.at(-1)!,
      attempts: uniqueBy(attempts, ({ id }) => id),
      puzzles: uniqueBy(puzzles, ({ hash }) => hash),
      ...(drafts.length && { drafts }),
      ...(disowned.size && { disowned: [...disowned] }),
    };
  });
}

// One pupil's marks, as `turtle-lab grade` prints them. `levels` are ids.
import { FALLBACK_LANGUAGE, joined, type Phrase } from '../../core/text/catalogue.ts';
import { stageOf } from '../../data/marking/class-projects.ts';
import type { MarkCell, MarkRow } from '../../data/marking/sheet.ts';
import { texts } from './texts.ts';

export const jsonOf = (
  { pupil, hasHandedIn, solved, stars, tries, hints, cells }: MarkRow,
  levels: readonly string[],
): object => ({
  name: pupil.name,
  handedIn: hasHandedIn,
  solved,
  stars,
  tries,
  hints,
  levels: cells.map(({ stars, tries, hints, isStuck, isEdited, work }, column) => ({
    id: levels[column],
    stars,
    tries,
    hints,
    stuck: isStuck,
    anotherVersion: isEdited,
    ...(work && { project: stageOf(work) }),
  })),
});

export function lineOf(
  { pupil: { name }, hasHandedIn, solved, solvable, stars, tries, hints, cells }: MarkRow,
  levels: readonly string[],
): string {
  const note = (key: Parameters<typeof texts>[0], fits: (cell: MarkCell) => unknown): Phrase[] => {
    const ids = levels.filter((_, column) => fits(cells[column]!));
    return ids.length ? [texts(key, { ids: ids.join(', ') })] : [];
  };
  const standing = !hasHandedIn ? 'notHandedIn' : solvable ? 'marks' : 'handedIn';
  const parts = [
    texts(standing, { name, solved, count: solvable, stars, tries, hints }),
    ...note('stuckOn', ({ isStuck }) => isStuck),
    ...note('anotherVersion', ({ isEdited }) => isEdited),
    ...note('projectsMade', ({ work }) => work && stageOf(work) === 'made'),
    ...note('projectsBegun', ({ work }) => work && stageOf(work) === 'begun'),
  ];
  return joined(parts, '; ')(FALLBACK_LANGUAGE);
}

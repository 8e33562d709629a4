import { digest } from 'ohash/crypto';
import type { Level } from '../../../core/engine/level.ts';
import {
  placeKey,
  projectWorkIn,
  type ClassProjects,
  type ProjectPlace,
  type ProjectWork,
  type PupilNote,
} from '../../../data/marking/class-projects.ts';
import type { ListedPupil } from '../../../data/marking/sheet.ts';
import type { Project } from '../../../data/progress/records.ts';

/** One picture on the wall. */
export interface WallEntry {
  readonly key: string;
  readonly place: ProjectPlace;
  readonly name: string;
  readonly work: ProjectWork;
}

/** Where a teacher's comments and marks go. */
export interface FeedbackSink {
  /** Whether the pupil can read them. */
  readonly reachesPupil: boolean;
  keep(note: PupilNote): void;
}

/** A project is shown on the teacher's copy of its level, so all that is in the picture beyond that is the pupil's. */
export const onLevel = (project: Project, level: Level | undefined): Project =>
  level?.game === project.level.game ? { ...project, level } : project;

/** In the order of the list: the projects of one level, or without a level all of them. */
export function entriesOf(pupils: readonly ListedPupil[], known: ClassProjects, level?: Level): WallEntry[] {
  const workAt = projectWorkIn(known);
  const places = [...known.projects, ...known.notes].filter((place) => place.level === (level?.id ?? place.level));
  return pupils.flatMap(({ id: pupil, name }) => {
    const levels = new Set(places.flatMap((place) => (place.pupil === pupil ? place.level : [])));
    return [...levels].sort().flatMap((id) => {
      const place = { pupil, level: id };
      const work = workAt(place);
      const versions = work.versions.map((project) => onLevel(project, level));
      return versions.length || work.feedback ? { key: placeKey(place), place, name, work: { ...work, versions } } : [];
    });
  });
}

/** What a class is shown. Without names, the order of the list would still say whose each is, so it is mixed. */
export function entriesForBoard(entries: readonly WallEntry[], hidesNames: boolean): WallEntry[] {
  const drawn = entries.filter(({ work }) => work.versions.length);
  if (!hidesNames) return drawn;
  const ranks = new Map(drawn.map(({ key }) => [key, digest(key)]));
  return drawn.sort((a, b) => (ranks.get(a.key)! < ranks.get(b.key)! ? -1 : 1));
}

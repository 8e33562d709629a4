import type { ClassProjects } from '../../../data/marking/class-projects.ts';
import type { Named } from '../../../data/marking/match.ts';
import {
  likeliestClass,
  placementsOf,
  registerOf,
  type Placement,
  type Register,
} from '../../../data/marking/register.ts';
import { classesByName, type SchoolClass } from '../classes/stored-classes.ts';
import type { TeacherStore } from '../store.ts';
import { notesIn } from './stored-feedback.ts';
import { handInsFor, MARKED_FOR, SETTLED } from './stored-hand-ins.ts';

/** An assignment's hand-ins, as the class that it is being marked for sees them. */
export interface ClassHandIns {
  /** Without one, everyone who handed in has a row. */
  readonly group?: SchoolClass;
  /** Whether the hand-ins point to `group`, and nothing has chosen it yet. */
  readonly isInferred: boolean;
  /** The classes that names were looked for in, `group` first. */
  readonly classes: readonly SchoolClass[];
  /** Every hand-in of the assignment, in the order of the names. */
  readonly placements: readonly Placement[];
  readonly register: Register;
  readonly projects: ClassProjects;
  /** The register's rows that are on no list. */
  readonly unlisted: readonly Named[];
  /** How many hand-ins count in other classes. */
  readonly elsewhere: number;
}

export function classHandIns(store: TeacherStore, course: string): ClassHandIns {
  const choice = store.get(MARKED_FOR, course)?.group;
  const all = choice === '' ? [] : classesByName(store);
  const placements = placementsOf(
    all.flatMap(({ pupils }) => pupils),
    handInsFor(store, course).sort((a, b) => a.sender.name.localeCompare(b.sender.name) || a.at - b.at),
    new Map(store.all(SETTLED).map(({ id, pupil }) => [id, pupil])),
  );
  const chosen = all.find(({ id }) => id === choice);
  const inferred = chosen ? undefined : likeliestClass(all, placements);
  const group = chosen ?? inferred ?? all[0];
  const list = group?.pupils ?? [];
  const register = registerOf(list, placements);
  const rows = new Set(register.pupils.map(({ id }) => id));
  return {
    group,
    isInferred: inferred !== undefined,
    classes: group ? [group, ...all.filter((other) => other !== group)] : [],
    placements,
    register,
    projects: { projects: register.projects, notes: notesIn(store, course, placements) },
    unlisted: register.pupils.slice(list.length),
    elsewhere: placements.filter(({ pupil }) => pupil && !rows.has(pupil)).length,
  };
}

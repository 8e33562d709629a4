// A class's projects as a teacher sees them, whether they came in hand-ins or from a class server. None is run here.
import type { Level } from '../../core/engine/level.ts';
import { latestOf } from '../progress/drafts.ts';
import type { Draft, Project } from '../progress/records.ts';
import { feedbackOf, standingNotes, type Feedback, type FeedbackNote } from './feedback.ts';

/** A pupil's project in some course. `pupil` is the id of a `ListedPupil`. */
export interface ProjectPlace {
  readonly pupil: string;
  readonly level: string;
}

export interface PupilProject extends ProjectPlace {
  readonly project: Project;
}

export interface PupilNote extends ProjectPlace, FeedbackNote {
  /** Whether it is still on its way to the class server. */
  readonly isUnsent?: boolean;
}

/** The projects of one course, and the teacher's notes on them. */
export interface ClassProjects {
  readonly projects: readonly PupilProject[];
  readonly notes: readonly PupilNote[];
}

export const NO_PROJECTS: ClassProjects = { projects: [], notes: [] };

/** What one pupil has made at one level, and what the teacher has said of it. */
export interface ProjectWork {
  /** The first is the one that the pupil sees. There are more if copies of it have moved on apart. */
  readonly versions: readonly Project[];
  readonly notes: readonly PupilNote[];
  readonly feedback?: Feedback;
}

export const isProjectLevel = ({ kind }: Pick<Level, 'kind'>): boolean => kind === 'project';

/** A project is begun with its first block, and made once the pupil has run it. */
export const stageOf = ({ versions }: ProjectWork): 'made' | 'begun' | null =>
  versions.some(({ isMade }) => isMade) ? 'made' : versions.length ? 'begun' : null;

function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** Those of one course's drafts that hold a project, and that no other was built on. */
export const latestProjectDrafts = (drafts: readonly Draft[]): Draft[] =>
  [...groupedBy(drafts, ({ level }) => level).values()].flatMap(latestOf).filter(({ project }) => project);

/** The projects among one pupil's drafts of one course. What is in their bin is left out. */
export const projectsOf = (pupil: string, drafts: readonly Draft[]): PupilProject[] =>
  latestProjectDrafts(drafts).flatMap(({ level, project }) =>
    project!.isDeleted ? [] : { pupil, level, project: project! },
  );

export const placeKey = ({ pupil, level }: ProjectPlace): string => JSON.stringify([pupil, level]);

/** Gives a function that looks up a pupil's work at a level. */
export function projectWorkIn({ projects, notes }: ClassProjects): (place: ProjectPlace) => ProjectWork {
  const [made, said] = [groupedBy(projects, placeKey), groupedBy(notes, placeKey)];
  return (place) => {
    const copies = made.get(placeKey(place)) ?? [];
    const alike = groupedBy(copies, ({ project }) => JSON.stringify(project.program));
    const standing = standingNotes(said.get(placeKey(place)) ?? []);
    return {
      versions: [...alike.values()].map(([first]) => first!.project),
      notes: standing,
      feedback: feedbackOf(standing),
    };
  };
}

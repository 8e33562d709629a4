// A project is kept in a draft, so it travels wherever drafts do, and two copies that have both moved on both stay.
import type { Level } from '../../core/engine/level.ts';
import type { Phrase } from '../../core/text/catalogue.ts';
import { titleOf } from '../../core/text/localized.ts';
import { latestOf } from '../progress/drafts.ts';
import { keyOf, PROJECT_VERSION, type Draft, type LevelAddress, type Project } from '../progress/records.ts';

/** The course of the projects that no level asked for: free sheets, and copies. */
export const OWN_PROJECTS = 'own:projects';

export type ProjectDraft = Draft & { readonly project: Project };

const holdsProject = (draft: Draft): draft is ProjectDraft => draft.project !== undefined;

const isKept = (draft: Draft): draft is ProjectDraft => holdsProject(draft) && !draft.project.isDeleted;

const newestFirst = (a: Draft, b: Draft): number => b.at - a.at;

/** Two devices that have only run the same blocks have not made two projects. */
function withoutRepeats(drafts: readonly ProjectDraft[]): ProjectDraft[] {
  const likeness = (draft: ProjectDraft): string => JSON.stringify([keyOf(draft), draft.project.title, draft.blocks]);
  return [...new Map([...drafts].reverse().map((draft) => [likeness(draft), draft])).values()].reverse();
}

/** The projects among a pupil's drafts, newest first. A level has two if copies of it have moved on apart. */
export const projectsIn = (drafts: readonly Draft[]): ProjectDraft[] =>
  withoutRepeats(drafts.filter(isKept)).sort(newestFirst);

/** Those that are in the bin. */
export const deletedProjectsIn = (drafts: readonly Draft[]): ProjectDraft[] =>
  withoutRepeats(drafts.filter(holdsProject).filter(({ project }) => project.isDeleted)).sort(newestFirst);

/** The one that the pupil sees when they open that level. */
export const projectAt = (drafts: readonly Draft[], address: LevelAddress): ProjectDraft | undefined =>
  latestOf(drafts.filter((draft) => keyOf(draft) === keyOf(address))).find(isKept);

export const titleOfProject = ({ title, level }: Project): Phrase => (title ? () => title : titleOf(level));

/** A project that has only what its level gives. A teacher's example is left out, since projects are passed on. */
export function projectOn({ solution, ...level }: Level, seed: number): Project {
  return { version: PROJECT_VERSION, title: '', level, program: level.starter ?? [], seed, inputs: [] };
}

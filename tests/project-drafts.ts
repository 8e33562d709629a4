// Projects for the tests of marking. They are the turtle's, since nothing on the teacher's side asks for the game.
import { draftOf, revisionAfter } from '../src/data/progress/drafts.ts';
import { projectOn } from '../src/data/projects/project.ts';

export const DANCE = { version: 1, id: 'dance', game: 'turtle', kind: 'project', title: 'Dance', boards: [['>..*']] };

/** A draft of `DANCE` that has been run, and was built on those that it comes `after`. */
export function projectDraft(course, program, { after = [], level = DANCE, ...more } = {}) {
  const project = { ...projectOn(level, 7), program, isMade: true, ...more };
  return draftOf({ course, level: level.id }, { project }, revisionAfter(after, after));
}

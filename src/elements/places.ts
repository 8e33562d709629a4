import type { TemplateResult } from 'lit';
import { Gamepad2, Paintbrush, Waypoints, type IconNode } from 'lucide';
import type { Phrase } from '../text/catalogue.ts';
import { isServed } from './classroom.ts';
import type { Route } from './route.ts';
import { texts } from './texts.ts';

/** A screen of the built-in lab beside the courses. Its id is its route, and it loads when it is first visited. */
export interface Place {
  readonly id: string;
  readonly title: Phrase;
  /** A place with an icon has a big button on the home page. */
  readonly icon?: IconNode;
  /** Its screen is one element with the class `screen`. If that has a `ready` promise, the tag's waits for it. */
  load(): Promise<{ screen(params: Route['params']): TemplateResult | Promise<TemplateResult> }>;
}

export const PLACES: readonly Place[] = [
  { id: 'mazes', title: texts('mazeLab'), icon: Waypoints, load: () => import('../mazes/lab/maze-lab.ts') },
  { id: 'arcade', title: texts('arcade'), icon: Gamepad2, load: () => import('./arcade/arcade-screen.ts') },
  { id: 'make', title: texts('makeLevel'), icon: Paintbrush, load: () => import('../level-editor/editor-screen.ts') },
  { id: 'hand-in', title: texts('handIn'), load: () => import('./pupils/hand-in-screen.ts') },
  { id: 'practice', title: texts('practice'), load: () => import('../practice/practice-screen.ts') },
  ...(isServed() ? [{ id: 'join', title: texts('joinClass'), load: () => import('../classroom/join-screen.ts') }] : []),
  { id: 'teachers', title: texts('forTeachers'), load: () => import('../teacher/area.ts') },
];

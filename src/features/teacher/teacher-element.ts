import { consume, createContext } from '@lit/context';
import type { TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { ArrowLeft } from 'lucide';
import type { Phrase } from '../../core/text/catalogue.ts';
import type { Route } from '../../data/links/route.ts';
import { LabElement, type Lab } from '../../ui/context/lab.ts';
import { iconButton } from '../../ui/kit/icons.ts';
import type { TeacherStore } from './store.ts';
import { texts } from './texts.ts';

/** What the teachers' area gives to everything inside it. It is replaced whenever the store has changed. */
interface TeacherContext {
  readonly store: TeacherStore;
  /** Says what was removed, beside a button that calls `undo`. */
  offerUndo(said: Phrase, undo: () => unknown): void;
}

export const teacherContext = createContext<TeacherContext>(Symbol('teacher'));

/** A screen of the teachers' area. The parameter `id` is the lab's own, for levels: choose another name. */
export const teacherRoute = (tab: string, params: Route['params'] = {}): Route => ({
  screen: 'teachers',
  params: { tab, ...params },
});

/** The way from a page of a tab to the one above it. */
export const backButton = (lab: Lab, name: Phrase, route: Route): TemplateResult =>
  iconButton(ArrowLeft, texts('backTo', { name })(lab.lang), () => lab.go(route));

/** An element inside the teachers' area. It renders again when the store changes, which `changed.has('teacher')` tells. */
export class TeacherElement extends LabElement {
  @consume({ context: teacherContext, subscribe: true })
  @state()
  protected teacher!: TeacherContext;

  protected get store(): TeacherStore {
    return this.teacher.store;
  }
}

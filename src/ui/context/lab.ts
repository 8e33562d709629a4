import { createContext, consume } from '@lit/context';
import { LitElement } from 'lit';
import { state } from 'lit/decorators.js';
import type { Stars } from '../../core/engine/stars.ts';
import type { Params, Phrase } from '../../core/text/catalogue.ts';
import type { Course } from '../../data/curriculum/course.ts';
import type { HasWon } from '../../data/curriculum/sequence.ts';
import type { Route } from '../../data/links/route.ts';
import type { Progress } from '../../data/progress/progress.ts';
import type { Pupils } from '../../data/progress/pupils.ts';
import { texts } from '../text/texts.ts';
import type { Classroom } from './classroom.ts';
import { PageTranslation } from './page-translation.ts';
import type { Place } from './place.ts';
import type { Preferences } from './preferences.ts';
import type { TurtleLabEventMap } from './tag-events.ts';

/** What the host page hears, by the name of the event. */
export type LabEvents = { [Name in keyof TurtleLabEventMap]: TurtleLabEventMap[Name]['detail'] };

/** What one tag gives to everything inside it. It is replaced whenever anything that it tells of has changed. */
export interface Lab {
  readonly lang: string;
  readonly readonly: boolean;
  readonly preferences: Preferences;
  /** Whether light or dark is the pupil's choice, and not the host page's. */
  readonly offersDark: boolean;
  readonly pupils: Pupils;
  /** The work of whoever is playing. */
  readonly progress: Progress;
  /** Only on a page that a class server sent. */
  readonly classroom: Classroom | null;
  readonly courses: readonly Course[];
  /** Whether this is the whole product, with its places, and not someone's own level or course. */
  readonly isBuiltIn: boolean;
  /** The screens beside the courses. Only the whole product has any. */
  readonly places: readonly Place[];
  /** The tag's one instance of a class, made when it is first asked for. */
  shared<Service>(kind: new () => Service): Service;
  go(route: Route): void;
  /** Fills in the route of the screen on show, with no new step for Back to undo. */
  replaceRoute(route: Route): void;
  setLanguage(lang: string): void;
  /** Opens a level, a course, a collection or saved work. A refusal is shown. */
  openFile(file: File): Promise<void>;
  /** Shows a problem that the lab can go on after, and tells the host page. */
  complain(error: unknown): void;
  /** Replaces the screen with a problem that it cannot go on after, such as a script that did not load. */
  fail(error: unknown): void;
  tell<Name extends keyof LabEvents>(name: Name, detail: LabEvents[Name]): void;
}

export const labContext = createContext<Lab>(Symbol('lab'));

/** The stars that the map shows for a level. */
export function starsIn({ progress, classroom }: Lab, { id: course }: Course, level: string): Stars {
  return Math.max(progress.starsAt({ course, level }), classroom?.sharedStarsAt({ course, level }) ?? 0) as Stars;
}

/** A project that has been made counts as won. */
export const hasWonIn =
  (lab: Lab, course: Course): HasWon =>
  (level) =>
    starsIn(lab, course, level) > 0 || Boolean(lab.progress.projectAt({ course: course.id, level })?.isMade);

/** An element that lives inside a `<turtle-lab>`. */
export class LabElement extends LitElement {
  @consume({ context: labContext, subscribe: true })
  @state()
  protected lab!: Lab;

  constructor() {
    super();
    new PageTranslation(this);
  }

  protected say(phrase: Phrase): string {
    return phrase(this.lab.lang);
  }

  /** A text of this folder's catalogue. */
  protected text(key: Parameters<typeof texts>[0], params?: Params): string {
    return this.say(texts(key, params));
  }
}

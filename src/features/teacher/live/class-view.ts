import { property } from 'lit/decorators.js';
import type { ClassPupil } from '../../../data/api/shapes.ts';
import { levelsOf, type Course } from '../../../data/curriculum/course.ts';
import type { LevelAddress } from '../../../data/progress/records.ts';
import type { ClassFeed, LiveClass } from './feed.ts';
import type { FeedbackOutbox } from './feedback-outbox.ts';
import { LiveElement } from './live-element.ts';
import type { PupilPosition } from './trail.ts';

/** One view of a class. It changes the class on the server, and the change comes back through `live`. */
export class ClassView extends LiveElement {
  @property({ attribute: false }) live!: LiveClass;
  @property({ attribute: false }) feed!: ClassFeed;
  @property({ attribute: false }) outbox!: FeedbackOutbox;

  protected get params(): { readonly class: string } {
    return { class: this.live.detail.id };
  }

  /** All that the server marks: the class's assignments, and then the built-in courses. */
  protected get courses(): Course[] {
    return [
      ...this.live.courses,
      ...this.lab.courses.filter(({ assignment, id }) => !assignment && !id.startsWith('file-')),
    ];
  }

  /** Those whom a course is assigned to. */
  protected audienceOf(course: string): readonly ClassPupil[] {
    const { detail, pupils } = this.live;
    const audience = detail.assignments.find(({ id }) => id === course)?.pupils;
    return audience ? pupils.filter(({ id }) => audience.includes(id)) : pupils;
  }

  /** The level at a place, if it is in one of those courses. */
  protected whereIs(place?: LevelAddress | null): PupilPosition | undefined {
    const course = this.courses.find(({ id }) => id === place?.course);
    const entry = course && levelsOf(course).find(({ id }) => id === place?.level);
    return entry && { course: course!, entry };
  }
}

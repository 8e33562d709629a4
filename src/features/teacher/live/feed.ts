import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { listen } from '../../../data/api/client.ts';
import type { EventsOf } from '../../../data/api/routes.ts';
import type { ClassDetail, ClassPupil, PupilStatus } from '../../../data/api/shapes.ts';
import type { Course } from '../../../data/curriculum/course.ts';
import { readWholeCourse } from '../../../data/library/assignments.ts';

/** Minutes on a level, and who has gone quiet, change with no notice at all. */
const TICK_MS = 10_000;

/** A class at one moment. Each part is the same object until it changes. */
export interface LiveClass {
  readonly detail: ClassDetail;
  /** Those who have not been removed. */
  readonly pupils: readonly ClassPupil[];
  /** Its assignments, latest first. */
  readonly courses: readonly Course[];
  readonly seats: ReadonlyMap<string, PupilStatus>;
  /** By the server's clock. */
  readonly now: number;
  readonly isPaused: boolean;
}

/** New marks. Null when any may have changed. */
export type MarksUpdate = EventsOf<'GET /api/classes/:class/events'>['marks'] | null;

/** The pupil whose projects have changed. Null when anyone's may have. */
export type ProjectsUpdate = string | null;

/** Follows a class for as long as its host is on the page. It fires `marks` and `projects`, each with its update. */
export class ClassFeed extends EventTarget implements ReactiveController {
  isBroken = false;

  private known: Pick<LiveClass, 'detail' | 'pupils' | 'courses'> | null = null;
  private latest: ClassDetail | null = null;
  private seats = new Map<string, PupilStatus>();
  private clockAhead = 0;
  private pausedUntil = 0;
  private following = new AbortController();
  /** By document. */
  private readonly read = new Map<string, Promise<Course[]>>();

  constructor(
    private readonly host: ReactiveControllerHost & { readonly classId: string },
    /** The teacher may have lost the class or their session, or only the network. */
    private readonly onBreak: () => void,
  ) {
    super();
    host.addController(this);
  }

  get live(): LiveClass | null {
    const { known, seats } = this;
    return known && { ...known, seats, now: Date.now() + this.clockAhead, isPaused: Date.now() < this.pausedUntil };
  }

  hostConnected(): void {
    const { signal } = (this.following = new AbortController());
    const tick = setInterval(() => this.host.requestUpdate(), TICK_MS);
    signal.addEventListener('abort', () => clearInterval(tick));
    const onBreak = (): void => {
      this.isBroken = true;
      this.host.requestUpdate();
      this.onBreak();
    };
    listen(
      'GET /api/classes/:class/events',
      { class: this.host.classId },
      {
        class: (detail) => (void this.take(detail), this.tell('marks', null), this.tell('projects', null)),
        seats: ({ now, seats }) => this.seat(now, seats),
        seat: ({ now, seat }) => this.seat(now, [...this.seats.values(), seat]),
        marks: (notice) => this.tell('marks', notice),
        projects: ({ pupil }) => this.tell('projects', pupil),
        'signed-out': onBreak,
      },
      { signal, onBreak },
    );
  }

  hostDisconnected(): void {
    this.following.abort();
  }

  private async take(detail: ClassDetail): Promise<void> {
    this.latest = detail;
    const courses = (await Promise.all(detail.assignments.map(({ document }) => this.courseOf(document))))
      .flat()
      .reverse();
    if (detail !== this.latest) return;
    this.known = { detail, courses, pupils: detail.pupils.filter(({ isRemoved }) => !isRemoved) };
    this.pausedUntil = Date.now() + detail.eyesUpFor;
    this.isBroken = false;
    this.host.requestUpdate();
  }

  private courseOf(document: unknown): Promise<Course[]> {
    const key = JSON.stringify(document);
    if (!this.read.has(key))
      this.read.set(
        key,
        readWholeCourse(document).then(
          (course) => [course],
          () => [],
        ),
      );
    return this.read.get(key)!;
  }

  private seat(now: number, seats: readonly PupilStatus[]): void {
    this.clockAhead = now - Date.now();
    this.seats = new Map(seats.map((seat) => [seat.pupil, seat]));
    this.host.requestUpdate();
  }

  private tell(type: 'marks' | 'projects', detail: MarksUpdate | ProjectsUpdate): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

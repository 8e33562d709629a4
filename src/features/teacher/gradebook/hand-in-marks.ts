import type { ReactiveController, ReactiveElement } from 'lit';
import type { Level } from '../../../core/engine/level.ts';
import type { Course } from '../../../data/curriculum/course.ts';
import { markableLevels } from '../../../data/marking/markable.ts';
import type { MarkedAttempt, PupilAttempt } from '../../../data/marking/sheet.ts';
import { loadPuzzle } from '../../../games/registry/load-puzzle.ts';
import { ElementTask } from '../../../ui/kit/element-task.ts';
import { WorkerMarker } from './worker-marker.ts';

interface Job {
  readonly course: Course;
  /** Editions of the levels that the teacher once gave out. */
  readonly earlier: readonly Level[];
  readonly attempts: readonly PupilAttempt[];
}

interface Marked {
  readonly course: Course;
  readonly marked: readonly MarkedAttempt[];
}

/** Marks the attempts of hand-ins in a worker. New `attempts` cost only what is new, and any other change starts afresh. */
export class HandInMarks implements ReactiveController {
  /** Attempts marked so far, while a long job has more to come. */
  done: number | null = null;

  private job: Job | null = null;
  private marker: Promise<WorkerMarker> | null = null;
  private readonly marking: ElementTask<[Job | null], Marked | undefined>;

  constructor(
    private readonly host: ReactiveElement,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.marking = new ElementTask(host, {
      args: () => [this.job],
      task: async ([job], { signal }) => (job ? this.markAll(job, signal) : undefined),
      onError: onFailure,
    });
    host.addController(this);
  }

  /** Undefined until the course has its first marks. After that they stay until the next have come. */
  get attempts(): readonly MarkedAttempt[] | undefined {
    const { value } = this.marking;
    return value?.course === this.job?.course ? value?.marked : undefined;
  }

  mark(job: Job): void {
    const before = this.job;
    if (job.course !== before?.course || job.earlier !== before.earlier) this.stop();
    else if (job.attempts === before.attempts) return;
    this.job = job;
    if (!this.attempts) this.done = 0;
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.stop();
  }

  private async markAll(job: Job, signal: AbortSignal): Promise<Marked> {
    const marker = await (this.marker ??= this.open(job));
    const marked = await marker.mark(job.attempts, signal, (done) => this.tell(done || this.done));
    if (!signal.aborted) this.done = null;
    return { course: job.course, marked };
  }

  private tell(done: number | null): void {
    this.done = done;
    this.host.requestUpdate();
  }

  private async open({ course, earlier }: Job): Promise<WorkerMarker> {
    const { puzzles } = await markableLevels(course, loadPuzzle);
    return new WorkerMarker({ levels: puzzles.map(({ level }) => level), earlier }, this.onFailure);
  }

  private stop(): void {
    this.marker?.then(
      (marker) => marker.stop(),
      () => undefined,
    );
    this.marker = this.job = null;
  }
}

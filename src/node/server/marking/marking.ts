import type { Mark } from '../../../data/marking/marker.ts';
import type { Attempt } from '../../../data/progress/records.ts';
import { holdPupil } from '../database/locks.ts';
import type { Db } from '../database/tables.ts';
import type { EventBus } from '../event-bus.ts';
import { logFault } from '../log.ts';
import type { LevelEdition } from './built-in.ts';
import { Levels } from './levels.ts';
import { editionsWith } from './same-puzzle.ts';
import { WorkerQueue } from './worker-queue.ts';
import type { MarkingJob } from './worker.ts';

/** Nearly every run is shorter than this, which takes a few milliseconds. */
const QUICK_MOMENTS = 5000;
/** Their ids must fit in one notice, which PostgreSQL holds to 8,000 bytes. */
const AT_A_TIME = 20;

interface Marked {
  readonly id: string;
  readonly course: string;
  readonly mark_request: string | null;
  readonly puzzle: string;
  /** One that is left out stays as it was. */
  readonly marks: { readonly mark?: string; readonly puzzle_mark?: string };
}

/**
 * Marks attempts after they are stored, off the thread that answers requests. A pupil has one job waiting at a time,
 * so pupils take turns, and long runs have a thread of their own. What is left to do is in the database: any process
 * takes it up when a teacher next looks.
 */
export class Marking {
  private readonly levels: Levels;
  private readonly quick: WorkerQueue;
  private readonly slow: WorkerQueue;
  /** By pupil. */
  private readonly running = new Map<string, { isAskedAgain: boolean; done?: Promise<void> }>();

  constructor(
    private readonly db: Db,
    private readonly bus: EventBus,
    script: URL,
    private readonly stopping: AbortSignal,
  ) {
    this.levels = new Levels(db);
    this.quick = new WorkerQueue(script, stopping);
    this.slow = new WorkerQueue(script, stopping);
  }

  /** Starts on a pupil's unmarked attempts, and does not wait. */
  begin(pupil: string): void {
    const known = this.running.get(pupil);
    if (known) return void (known.isAskedAgain = true);
    const run: { isAskedAgain: boolean; done?: Promise<void> } = { isAskedAgain: true };
    const work = async (): Promise<void> => {
      try {
        while (run.isAskedAgain && !this.stopping.aborted) {
          run.isAskedAgain = false;
          if ((await this.markSome(pupil)) === AT_A_TIME) run.isAskedAgain = true;
        }
      } catch (error) {
        if (!this.stopping.aborted) logFault('marking', error);
      }
      this.running.delete(pupil);
    };
    this.running.set(pupil, run);
    run.done = work();
  }

  /** The same for a class. */
  async beginClass(classId: string): Promise<void> {
    const waiting = await this.db
      .selectFrom('pupils')
      .innerJoin('attempts', 'attempts.pupil_id', 'pupils.id')
      .select('pupil_id')
      .distinct()
      .where('class_id', '=', classId)
      .where('mark_request', 'is not', null)
      .execute();
    for (const { pupil_id } of waiting) this.begin(pupil_id);
  }

  /** Call it once `stopping` has aborted. */
  async close(): Promise<void> {
    await Promise.all([...this.running.values()].map(({ done }) => done));
    await Promise.all([this.quick.close(), this.slow.close()]);
  }

  private async markSome(pupil: string): Promise<number> {
    const rows = await this.db
      .selectFrom('attempts')
      .innerJoin('pupils', 'pupils.id', 'attempts.pupil_id')
      .leftJoin('assignments', (join) =>
        join.onRef('assignments.class_id', '=', 'pupils.class_id').onRef('assignments.id', '=', 'attempts.course'),
      )
      .leftJoin('editions', (join) =>
        join
          .onRef('editions.class_id', '=', 'pupils.class_id')
          .onRef('editions.assignment_id', '=', 'attempts.course')
          .onRef('editions.level', '=', 'attempts.level')
          .onRef('editions.hash', '=', 'attempts.puzzle'),
      )
      .select(['attempts.id', 'attempts.course', 'attempts.level', 'attempts.puzzle', 'record', 'mark_request'])
      .select(['pupils.class_id as classId', 'document_hash as documentHash', 'editions.document as earlier'])
      .where('pupil_id', '=', pupil)
      .where('mark_request', 'is not', null)
      .limit(AT_A_TIME)
      .execute();
    if (!rows.length) return 0;

    const { classId } = rows[0]!;
    const editions = await editionsWith(this.db, classId, [...new Set(rows.map(({ puzzle }) => puzzle))]);
    const marked: Marked[] = [];
    for (const row of rows) {
      const level = await this.levels.current(row);
      const mark = level ? await this.verdictOn({ level, earlier: row.earlier, attempt: row.record }) : null;
      const named = mark?.edition === 'current' ? undefined : editions.find(({ hash }) => hash === row.puzzle);
      const puzzleMark = named && (await this.verdictOnEdition(named, row.record));
      const marks = {
        ...(mark && { mark: JSON.stringify(mark) }),
        ...(puzzleMark && { puzzle_mark: JSON.stringify(puzzleMark) }),
      };
      marked.push({ ...row, marks });
    }
    await keepMarks(this.db, pupil, marked);
    for (const course of new Set([...marked, ...editions].map(({ course }) => course))) {
      const hasPuzzle = (hash: string): boolean => editions.some((one) => one.course === course && one.hash === hash);
      const ids = marked.filter((one) => one.course === course || hasPuzzle(one.puzzle)).map(({ id }) => id);
      await this.bus.tell(`seats ${classId}`, { pupil, marked: { course, ids } });
    }
    return rows.length;
  }

  /** The same puzzle may go by another id in another course. */
  private verdictOnEdition({ level, document }: LevelEdition, record: string): Promise<Mark | null> {
    const attempt = JSON.stringify({ ...(JSON.parse(record) as Attempt), level });
    return this.verdictOn({ level: document, earlier: null, attempt });
  }

  /** An answer that ends its thread, as by filling its memory, is lost. It must not block the pupil's others. */
  private async verdictOn(job: MarkingJob): Promise<Mark | null> {
    try {
      const verdict = await this.quick.run({ ...job, mostMoments: QUICK_MOMENTS });
      return verdict === 'heavy' ? ((await this.slow.run(job)) as Mark | null) : verdict;
    } catch (error) {
      this.stopping.throwIfAborted();
      logFault('running an attempt', error);
      return { outcome: 'rejected', reason: 'unreadable', stars: 0, edition: 'unknown' };
    }
  }
}

/** An attempt whose marking was asked for again meanwhile goes on waiting. */
async function keepMarks(db: Db, pupil_id: string, marked: readonly Marked[]): Promise<void> {
  const keep = (db: Db, { id, mark_request, marks }: Marked): Promise<unknown> =>
    db
      .updateTable('attempts')
      .set({ ...marks, mark_request: null })
      .where((row) => row.and({ pupil_id, id, mark_request }))
      .execute();
  if (marked.length === 1) return void (await keep(db, marked[0]!));
  await db.transaction().execute(async (db) => {
    await holdPupil(db, pupil_id);
    for (const one of marked) await keep(db, one);
  });
}

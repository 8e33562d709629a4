import { sql } from 'kysely';
import { InputError } from '../../input/input-error.ts';
import type { Attempt } from '../../progress/records.ts';
import type { Db } from '../database/tables.ts';
import { logFault } from '../log.ts';
import type { News } from '../news.ts';
import { Lane } from './lane.ts';
import { editionsOf } from './levels.ts';
import type { Job, Verdict } from './worker.ts';

/** Nearly every run is shorter than this, which takes a few milliseconds. */
const QUICK_MOMENTS = 5000;
const AT_A_TIME = 20;

/** Written out, since SQLite uses a partial index only when it can read the condition. */
const IS_STALE = sql<boolean>`attempts.stale > 0`;

/**
 * Marks attempts after they are stored, off the thread that answers requests. A pupil has one job waiting at a time,
 * so pupils take turns, and long runs have a thread of their own. What is left to do is in the database: any process
 * takes it up when a teacher next looks.
 */
export class Marking {
  private readonly quick: Lane;
  private readonly slow: Lane;
  /** By pupil. */
  private readonly running = new Map<string, { isAskedAgain: boolean; done?: Promise<void> }>();

  constructor(
    private readonly db: Db,
    private readonly news: News,
    script: URL,
    private readonly stopping: AbortSignal,
  ) {
    this.quick = new Lane(script, stopping);
    this.slow = new Lane(script, stopping);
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

  /** The same for a class. Says how many attempts are waiting, by pupil and course. */
  async beginClass(classId: string): Promise<{ pupil: string; course: string; count: number }[]> {
    const waiting = await this.db
      .selectFrom('pupils')
      .innerJoin('attempts', 'attempts.pupil_id', 'pupils.id')
      .select(({ fn }) => ['pupil_id as pupil', 'attempts.course', fn.countAll().as('count')])
      .where('class_id', '=', classId)
      .where(IS_STALE)
      .groupBy(['pupil_id', 'attempts.course'])
      .execute();
    for (const { pupil } of waiting) this.begin(pupil);
    return waiting.map((row) => ({ ...row, count: Number(row.count) }));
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
      .select(['attempts.id', 'record', 'stale', 'class_id as classId'])
      .where('pupil_id', '=', pupil)
      .where(IS_STALE)
      .limit(AT_A_TIME)
      .execute();
    const marked: { id: string; stale: number; course: string; mark: string | null }[] = [];
    for (const { id, stale, record, classId } of rows) {
      const { course, level, puzzle: hash } = JSON.parse(record) as Attempt;
      const editions = await editionsOf(this.db, { classId, course, level, hash }).catch(noLongerReadable);
      const mark = editions && (await this.verdictOn({ ...editions, record }));
      marked.push({ id, stale, course, mark: mark && JSON.stringify(mark) });
    }
    if (!rows.length) return 0;

    await this.db.transaction().execute(async (db) => {
      for (const { id, stale, mark } of marked) {
        // If marking was asked for again meanwhile, the count has changed, and the attempt stays stale.
        await db
          .updateTable('attempts')
          .set({ mark, stale: 0 })
          .where((row) => row.and({ pupil_id: pupil, id, stale }))
          .execute();
      }
    });
    for (const course of new Set(marked.map(({ course }) => course))) {
      await this.news.tell(`seats ${rows[0]!.classId}`, { pupil, course });
    }
    return rows.length;
  }

  /** An answer that ends its thread, as by filling its memory, is lost. It must not block the pupil's others. */
  private async verdictOn(job: Job): Promise<Verdict> {
    try {
      const verdict = await this.quick.run({ ...job, mostMoments: QUICK_MOMENTS });
      return verdict === 'heavy' ? await this.slow.run(job) : verdict;
    } catch (error) {
      this.stopping.throwIfAborted();
      logFault('running an attempt', error);
      return { outcome: 'rejected', reason: 'unreadable', stars: 0, edition: 'unknown' };
    }
  }
}

/** An assignment may name a built-in level that a later release has dropped. */
function noLongerReadable(error: unknown): null {
  if (error instanceof InputError) return null;
  throw error;
}

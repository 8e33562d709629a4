import type { BodyOf } from '../api/routes.ts';
import type { Progress } from '../progress/progress.ts';
import { keyOf, type Attempt, type Draft, type KeptPuzzle, type Work } from '../progress/records.ts';
import type { RecordStore } from '../storage/record-store.ts';
import type { ById, TableName } from '../storage/table.ts';
import { isRefusal } from './client.ts';

const OUTBOXES: TableName<ById<Kept>> = { name: 'outboxes' };
const KEPT_VERSION = 1;
/** Well within the server's limits. A batch that is still too large is halved. */
const MOST_IN_BATCH = 100;

interface Kept {
  readonly version: number;
  readonly pupil: string;
  /** It can send this pupil's work, and read nothing. */
  readonly ticket: string;
  /** The labels of the parcels that the server has. */
  readonly sent: readonly string[];
  /** The attempts that turned out to be someone else's. */
  readonly disowned: readonly string[];
}

type Parcel = { readonly label: string } & Partial<{ attempt: Attempt; draft: Draft; puzzle: KeptPuzzle }>;

/** Puzzles come first, so that no attempt arrives before what it was made on. */
const parcelsOf = ({ attempts, drafts, puzzles }: Work): Parcel[] => [
  ...puzzles.map((puzzle) => ({ label: puzzle.hash, puzzle })),
  ...attempts.map((attempt) => ({ label: attempt.id, attempt })),
  ...drafts.map((draft) => ({ label: keyOf(draft) + draft.at, draft })),
];

type Batch = BodyOf<'POST /api/work'>;
const NOTHING: Batch = { attempts: [], drafts: [], puzzles: [], disowned: [] };

/** Resolves once the server has the batch for good. */
export type Post = (ticket: string, batch: Batch) => Promise<unknown>;

/** The pupils who have work on this device for a class server. */
export const pupilsWithOutbox = (device: RecordStore): string[] =>
  device
    .table(OUTBOXES)
    .all()
    .map(({ pupil }) => pupil);

/**
 * Gets one pupil's work to the server. It holds no queue: what is unsent is whatever is saved and has no receipt, so
 * no crash or reload can come between saving a thing and queueing it.
 */
export class Outbox {
  private sending: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly pupil: string,
    private readonly progress: Progress,
    private readonly post: Post,
  ) {}

  open(ticket: string): void {
    this.keep({ version: KEPT_VERSION, pupil: this.pupil, sent: [], disowned: [], ...this.kept, ticket });
  }

  /** Takes in all that the server has. Whatever it lacks is sent again, as after a restore from an old backup. */
  async receive(work: Work): Promise<void> {
    const attempts = work.attempts.filter(({ id }) => !this.kept?.disowned.includes(id));
    await this.progress.merge({ ...work, attempts });
    this.change({ sent: parcelsOf(work).map(({ label }) => label) });
  }

  disown(attempts: readonly string[]): void {
    this.change({ disowned: [...(this.kept?.disowned ?? []), ...attempts] });
  }

  /** How many levels have work that the server lacks. */
  async unsentLevels(): Promise<number> {
    const records = (await this.unsent()).flatMap(({ attempt, draft }) => attempt ?? draft ?? []);
    return new Set(records.map(keyOf)).size;
  }

  /** Rejects if the server cannot be reached. A record that it refuses stays unsent, and holds up no other. */
  send(): Promise<void> {
    const sendAll = async (): Promise<void> => {
      const { ticket, disowned = [] } = this.kept ?? {};
      if (!ticket) return;
      for (let from = 0; from < disowned.length; from += MOST_IN_BATCH)
        await this.post(ticket, { ...NOTHING, disowned: disowned.slice(from, from + MOST_IN_BATCH) });
      if (disowned.length) this.change({ disowned: this.kept?.disowned.filter((id) => !disowned.includes(id)) });
      const parcels = await this.unsent();
      while (parcels.length) await this.deliver(ticket, parcels.splice(0, MOST_IN_BATCH));
    };
    return (this.sending = this.sending.then(sendAll, sendAll));
  }

  /** Erases the pupil's work and their ticket from this device. */
  async erase(): Promise<void> {
    await this.progress.erase();
    await this.progress.device.table(OUTBOXES).remove(this.pupil);
  }

  private async unsent(): Promise<Parcel[]> {
    const work = await this.progress.work();
    const sent = new Set(this.kept?.sent);
    return parcelsOf(work).filter(({ label }) => !sent.has(label));
  }

  private async deliver(ticket: string, parcels: readonly Parcel[]): Promise<void> {
    try {
      await this.post(ticket, {
        ...NOTHING,
        attempts: parcels.flatMap(({ attempt }) => attempt ?? []),
        drafts: parcels.flatMap(({ draft }) => draft ?? []),
        puzzles: parcels.flatMap(({ puzzle }) => puzzle ?? []),
      });
    } catch (error) {
      if (!isRefusal(error, 'invalid', 'too-large', 'conflict')) throw error;
      if (parcels.length === 1) return;
      const half = parcels.length >> 1;
      await this.deliver(ticket, parcels.slice(0, half));
      return this.deliver(ticket, parcels.slice(half));
    }
    this.change({ sent: [...(this.kept?.sent ?? []), ...parcels.map(({ label }) => label)] });
  }

  private get kept(): Kept | undefined {
    return this.progress.device.table(OUTBOXES).get(this.pupil);
  }

  private change(part: Partial<Kept>): void {
    if (this.kept) this.keep({ ...this.kept, ...part });
  }

  private keep(kept: Kept): void {
    void this.progress.device.table(OUTBOXES).put(this.pupil, kept);
  }
}

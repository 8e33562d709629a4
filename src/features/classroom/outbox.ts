import { digest } from 'ohash/crypto';
import { nameKey } from '../../core/input/names.ts';
import { isRefusal } from '../../data/api/client.ts';
import { disownedReceipt, draftReceipt } from '../../data/api/receipts.ts';
import type { BodyOf } from '../../data/api/routes.ts';
import { withRevision } from '../../data/progress/drafts.ts';
import type { Progress } from '../../data/progress/progress.ts';
import { keyOf, NO_WORK, type Attempt, type Draft, type StoredPuzzle, type Work } from '../../data/progress/records.ts';
import type { RecordStore } from '../../data/storage/record-store.ts';
import type { ById, Table, TableName } from '../../data/storage/table.ts';

interface StoredReceipts {
  readonly version: number;
  readonly pupil: string;
  /** It can send this pupil's work, and read none of it. */
  readonly ticket: string;
  /** The `nameHashOf` the pupil, by which their work is found if the server has forgotten their id. */
  readonly nameHash?: string;
  /** Whether the server no longer knows the ticket. */
  readonly isForgotten?: boolean;
  /** Version 1 kept its receipts here, and the disowned attempts that the server had not heard of. */
  readonly sent?: readonly string[];
  readonly disowned?: readonly string[];
}

const KEPT_VERSION = 2;
/** The device's, by pupil. */
const OUTBOXES: TableName<ById<StoredReceipts>> = { name: 'outboxes' };
/** The pupil's. They only spare sending things twice: the server is asked afresh before anything is erased. */
const RECEIPTS: TableName<{ all: readonly string[] }> = { name: 'receipts' };
/** Well within the server's limits. A batch that is still too large is halved. */
const MOST_IN_BATCH = 100;

interface SizedRecord {
  readonly receipt: string;
  readonly attempt?: Attempt;
  readonly draft?: Draft;
  readonly puzzle?: StoredPuzzle;
  readonly disowned?: string;
}

/** Puzzles come before attempts, so that no attempt arrives before what it was made on. */
const sizedRecordsOf = ({ attempts, drafts, puzzles, disowned = [] }: Work): SizedRecord[] => [
  ...disowned.map((id) => ({ receipt: disownedReceipt(id), disowned: id })),
  ...puzzles
    .filter(({ hash }) => attempts.some(({ puzzle }) => puzzle === hash))
    .map((puzzle) => ({ receipt: puzzle.hash, puzzle })),
  ...attempts.map((attempt) => ({ receipt: attempt.id, attempt })),
  ...drafts.map((draft) => ({ receipt: draftReceipt(draft), draft })),
];

const batchOf = (records: readonly SizedRecord[]): BodyOf<'POST /api/work'> => ({
  attempts: records.flatMap(({ attempt }) => attempt ?? []),
  drafts: records.flatMap(({ draft }) => (draft ? withRevision(draft) : [])),
  puzzles: records.flatMap(({ puzzle }) => puzzle ?? []),
  disowned: records.flatMap(({ disowned }) => disowned ?? []),
});

/** Resolves once the server has the batch for good. */
export type SendBatch = (ticket: string, batch: BodyOf<'POST /api/work'>) => Promise<unknown>;

const nameHashOf = (name: string): string => digest(nameKey(name));

/** The pupils who have work on this device for a class server. */
export const pupilsWithOutbox = (device: RecordStore): string[] =>
  device
    .table(OUTBOXES)
    .all()
    .map(({ pupil }) => pupil);

/** Those of them who had this name, and whose work the server will not take. */
export const forgottenPupilsNamed = (device: RecordStore, name: string): string[] =>
  device
    .table(OUTBOXES)
    .all()
    .filter(({ isForgotten, nameHash }) => isForgotten && nameHash === nameHashOf(name))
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
    private readonly post: SendBatch,
  ) {}

  get ticket(): string {
    return this.kept?.ticket ?? '';
  }

  /** The server may have changed since the last sign-in, so the receipts from then count for nothing. */
  open(ticket: string, name: string): void {
    void this.progress.merge({ ...NO_WORK, disowned: this.kept?.disowned });
    void this.outboxes.put(this.pupil, {
      version: KEPT_VERSION,
      pupil: this.pupil,
      ticket,
      nameHash: nameHashOf(name),
    });
    this.trustOnly([]);
  }

  noteForgotten(isForgotten: boolean): void {
    if (this.kept && isForgotten !== Boolean(this.kept.isForgotten))
      void this.outboxes.put(this.pupil, { ...this.kept, isForgotten });
  }

  /** Takes in all that the server has. Whatever it lacks is sent again, as after a restore from an old backup. */
  async receive(work: Work): Promise<void> {
    this.trustOnly(sizedRecordsOf(work).map(({ receipt }) => receipt));
    await this.progress.merge(work);
  }

  /** Takes the server's word for what it has now, in place of all that it said before. */
  trustOnly(receipts: readonly string[]): void {
    if (this.kept) void this.progress.records.table(RECEIPTS).put('all', receipts);
  }

  /** How many levels have work that the server lacks. */
  async unsentLevels(): Promise<number> {
    const records = (await this.unsent()).flatMap(({ attempt, draft }) => attempt ?? draft ?? []);
    return new Set(records.map(keyOf)).size;
  }

  async isEmpty(): Promise<boolean> {
    return !(await this.unsent()).length;
  }

  /** Rejects if the server cannot be reached. A record that it refuses stays unsent, and holds up no other. */
  send(): Promise<void> {
    const sendAll = async (): Promise<void> => {
      const unsent = await this.unsent();
      // Disownings go first, since they make room.
      for (const records of [unsent.filter((one) => one.disowned), unsent.filter((one) => !one.disowned)])
        while (records.length) await this.deliver(records.splice(0, MOST_IN_BATCH));
    };
    return (this.sending = this.sending.then(sendAll, sendAll));
  }

  /** Erases the pupil's work and their ticket from this device. */
  async erase(): Promise<void> {
    await Promise.all([this.progress.erase(), this.outboxes.remove(this.pupil)]);
  }

  private async unsent(): Promise<SizedRecord[]> {
    await this.upgrade();
    const records = sizedRecordsOf(await this.progress.work());
    const receipts = new Set(this.receipts);
    return records.filter(({ receipt }) => !receipts.has(receipt));
  }

  /** Moves what version 1 kept beside the ticket to where it is kept now. */
  private async upgrade(): Promise<void> {
    if (!this.kept?.sent) return;
    const { sent, disowned, ...kept } = this.kept;
    void this.outboxes.put(this.pupil, { ...kept, version: KEPT_VERSION });
    const merging = this.progress.merge({ ...NO_WORK, disowned });
    const drafts = (await this.progress.work()).drafts.filter((draft) => sent.includes(keyOf(draft) + draft.at));
    if (!this.receipts.length) this.trustOnly([...sent, ...drafts.map(draftReceipt)]);
    await merging;
  }

  private async deliver(records: readonly SizedRecord[]): Promise<void> {
    try {
      await this.post(this.ticket, batchOf(records));
    } catch (error) {
      if (!isRefusal(error, 'invalid', 'too-large', 'conflict')) throw error;
      if (records.length === 1) return;
      const half = records.length >> 1;
      await this.deliver(records.slice(0, half));
      return this.deliver(records.slice(half));
    }
    this.trustOnly([...this.receipts, ...records.map(({ receipt }) => receipt)]);
  }

  private get receipts(): readonly string[] {
    return this.progress.records.table(RECEIPTS).get('all') ?? [];
  }

  private get kept(): StoredReceipts | undefined {
    return this.outboxes.get(this.pupil);
  }

  private get outboxes(): Table<ById<StoredReceipts>> {
    return this.progress.device.table(OUTBOXES);
  }
}

import type { RecordStore } from '../storage/record-store.ts';
import { rowOf, type ById, type Row, type TableName } from '../storage/table.ts';
import { draftId, draftOf, haveSameContents, latestOf, revisionAfter } from './drafts.ts';
import { keyOf, type LevelAddress, type Draft, type DraftContents, type Revision } from './records.ts';

/** Each revision has an id of its own, so no tab can write over another's. The first release used the level's key. */
export const DRAFTS: TableName<ById<Draft>> = { name: 'drafts' };

const rowIdOf = (draft: Draft): string => `${keyOf(draft)} ${draftId(draft)}`;

function byLevel(drafts: readonly Draft[]): Draft[][] {
  const groups = new Map<string, Draft[]>();
  for (const draft of drafts) groups.set(keyOf(draft), [...(groups.get(keyOf(draft)) ?? []), draft]);
  return [...groups.values()];
}

/** One pupil's drafts. A draft leaves only when another that was built on it comes. */
export class DraftTable {
  /** What this tab wrote last, by the `keyOf` its level. */
  private readonly written = new Map<string, Revision>();

  constructor(private readonly records: RecordStore) {}

  all(): Draft[] {
    return byLevel(this.records.table(DRAFTS).all()).flatMap(latestOf);
  }

  /** The one to show comes first. */
  at(address: LevelAddress): Draft[] {
    return latestOf(this.storedAt(address));
  }

  /** The draft that comes of changing `part` of `base`. It also replaces any other that holds the same as `base`. */
  edited(address: LevelAddress, part: DraftContents, base: Draft | undefined): Draft {
    const known = this.at(address);
    const replaced = base ? [base, ...known.filter((draft) => haveSameContents(draft, base))] : [];
    const last = this.written.get(keyOf(address));
    const carriesOn = last && last.writer === base?.revision?.writer && last.serial === base.revision.serial;
    const revision = revisionAfter(replaced, known, carriesOn ? last.writer : undefined);
    this.written.set(keyOf(address), revision);
    return draftOf(address, { ...base, ...part }, revision);
  }

  /** The rows that add those of `drafts` that are new, and remove the ones that they were built on. */
  rowsToAdd(drafts: readonly Draft[]): Row[] {
    return byLevel(drafts).flatMap((arriving) => {
      const key = keyOf(arriving[0]!);
      const stored = this.storedAt(arriving[0]!);
      const latest = latestOf([...stored, ...arriving]);
      const released = this.records.table(DRAFTS).get(key);
      const replaced = stored.filter((draft) => !latest.includes(draft));
      return [
        ...replaced.map((draft) => rowOf(DRAFTS, draft === released ? key : rowIdOf(draft))),
        ...latest.filter((draft) => !stored.includes(draft)).map((draft) => rowOf(DRAFTS, rowIdOf(draft), draft)),
      ];
    });
  }

  private storedAt({ course, level }: LevelAddress): Draft[] {
    const all = this.records.table(DRAFTS).all();
    return all.filter((draft) => draft.level === level && draft.course === course);
  }
}

import { nameKey } from '../progress/names.ts';
import type { Progress } from '../progress/progress.ts';
import type { Pupils } from '../progress/pupils.ts';
import { keyOf, type Address, type Pupil } from '../progress/records.ts';

/** Where work that was made under the wrong name waits for its maker. */
export const unclaimedWork = (pupils: Pupils): Promise<Progress> => pupils.workApart('unclaimed');

/** Work on this device that may be that of a pupil who has just signed in. */
export interface Belongings {
  readonly progress: Progress;
  readonly levels: readonly Address[];
  /** Takes the answer. Either way, the pupil is not asked about the same work again. */
  settle(isTheirs: boolean): Promise<void>;
}

/** What was made under a wrong name, under no name, or under this pupil's name before they joined. */
export async function belongingsOf(pupil: Pupil, pupils: Pupils): Promise<Belongings | null> {
  const namesakes = pupils.all.filter(({ name }) => nameKey(name) === nameKey(pupil.name));
  const nameless = [await unclaimedWork(pupils), await pupils.progressOf(null)];
  const named = await Promise.all(
    [...namesakes, ...(pupils.own ? [pupils.own] : [])].map((one) => pupils.progressOf(one)),
  );
  for (const progress of [...nameless, ...named]) {
    const asked = `asked ${pupil.id} about ${progress.owner}`;
    const work = await progress.work();
    const records = [...work.attempts, ...work.drafts.filter(({ blocks, presses }) => blocks ?? presses)];
    if (!records.some(({ at }) => at > (progress.setting<number>(asked) ?? 0))) continue;
    const settle = async (isTheirs: boolean): Promise<void> => {
      progress.choose(
        asked,
        records.reduce((latest, { at }) => Math.max(latest, at), 0),
      );
      if (!isTheirs) return;
      const theirs = await pupils.workApart(pupil.id);
      await theirs.merge(work);
      // Work that has a name on it is only copied, so a wrong "yes" robs nobody.
      if (nameless.includes(progress) && theirs.isSaved) await progress.erase();
    };
    return { progress, levels: [...new Map(records.map((one) => [keyOf(one), one])).values()], settle };
  }
  return null;
}

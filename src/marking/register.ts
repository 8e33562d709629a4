// Sets hand-ins against a class list.
import { nameKey } from '../progress/names.ts';
import type { HandIn } from './hand-ins.ts';
import { matcherFor, type Named } from './match.ts';
import type { ListedPupil, PupilAttempt } from './sheet.ts';

/** Whose work a hand-in is counted as. */
export interface Placement {
  readonly handIn: HandIn;
  /** A pupil on the list, or a sender who has a row of their own. */
  readonly pupil: string;
  /** Whether the teacher should look: the name fits nobody on the list or several, or another sender has it too. */
  readonly isDoubtful: boolean;
}

/** What a gradebook takes. */
export interface Register {
  readonly pupils: readonly ListedPupil[];
  readonly attempts: readonly PupilAttempt[];
  readonly placements: readonly Placement[];
}

/** The id of the row that a sender has when they are on no list. */
export const ownRow = (sender: string): string => `sender ${sender}`;

/** Sets united hand-ins against a class list, which may be empty. `settled` is the teacher's word, by sender's id. */
export function registerOf(
  list: readonly Named[],
  handIns: readonly HandIn[],
  settled: ReadonlyMap<string, string> = new Map(),
): Register {
  const match = matcherFor(list);
  const listed = new Set(list.map(({ id }) => id));
  const senders = new Map(handIns.map(({ sender }) => [ownRow(sender.id), sender]));
  const keys = handIns.map(({ sender }) => nameKey(sender.name));

  const matched = new Set<string>();
  const placements = handIns.map((handIn, index): Placement => {
    const { id, name } = handIn.sender;
    const said = settled.get(id) ?? '';
    if (listed.has(said) || senders.has(said)) return { handIn, pupil: said, isDoubtful: false };
    const [fit, another] = match(name);
    if (fit && !another) {
      // A second sender may be the same child on another device, or a namesake who is not on the list.
      const isDoubtful = matched.has(fit.id);
      matched.add(fit.id);
      return { handIn, pupil: fit.id, isDoubtful };
    }
    return { handIn, pupil: ownRow(id), isDoubtful: list.length > 0 || keys.indexOf(keys[index]!) < index };
  });

  const unlisted = [...new Set(placements.map(({ pupil }) => pupil))]
    .filter((id) => !listed.has(id))
    .map((id) => ({ id, name: senders.get(id)!.name }))
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
  const newest = new Map(
    [...placements].sort((a, b) => a.handIn.at - b.handIn.at).map(({ pupil, handIn }) => [pupil, handIn]),
  );
  return {
    pupils: [...list, ...unlisted].map(({ id, name }) => {
      const handIn = newest.get(id);
      return { id, name, ...(handIn && { picture: handIn.sender.picture, handedInAt: handIn.at }) };
    }),
    attempts: placements.flatMap(({ handIn, pupil }) => handIn.attempts.map((attempt) => ({ ...attempt, pupil }))),
    placements,
  };
}

/** The same for one of several classes that share an assignment. Work that is plainly another class's is left out. */
export function registerAmong(
  list: readonly Named[],
  otherLists: readonly (readonly Named[])[],
  handIns: readonly HandIn[],
  settled: ReadonlyMap<string, string>,
): Register {
  const others = otherLists.flat();
  const theirs = new Set(others.map(({ id }) => id));
  const match = matcherFor([...list, ...others]);
  function isTheirs({ sender: { id, name } }: HandIn): boolean {
    const owners = settled.has(id) ? [settled.get(id)!] : match(name).map((pupil) => pupil.id);
    return owners.length > 0 && owners.every((owner) => theirs.has(owner));
  }
  return registerOf(list, others.length ? handIns.filter((handIn) => !isTheirs(handIn)) : handIns, settled);
}

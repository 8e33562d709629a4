import { joined, type Phrase } from '../../core/text/catalogue.ts';
import { digitsOf, type Entry } from './calls.ts';
import type { DialEvent } from './rules.ts';
import { texts } from './texts.ts';
import { showsNumber, type World } from './world.ts';

type Key = Parameters<typeof texts>[0];

/** With a space after each digit, a screen reader says "four one seven", not "four hundred and seventeen". */
const spelt = (digits: string): string => [...digits].join(' ');

const about = (key: Key, entry: Entry): Phrase =>
  texts(key, { friend: texts(entry.friend), number: spelt(digitsOf(entry)) });

export const greetingOf = ({ friend }: Entry): Phrase => texts(`${friend}Says`);

export function explain(reason: string, { call, dialled, wrong, party }: World): Phrase {
  const left = digitsOf(call).slice(dialled.length);
  return texts(reason as Key, {
    friend: texts(call.friend),
    greeting: greetingOf(call),
    wrong: wrong ?? '',
    right: left[0] ?? '',
    count: party && reason !== 'unfinished' ? party.made : left.length,
    score: party?.score ?? 0,
  });
}

function news(event: DialEvent): Phrase {
  if (event.type === 'dialled') return texts('dialled', { digit: event.digit });
  if (event.type === 'wrongNumber') return about('wrongNumber', event.call);
  return texts('answered', { friend: texts(event.call.friend), greeting: greetingOf(event.call) });
}

/** All that the card shows, and no more. */
function card(world: World): Phrase[] {
  const { call } = world;
  const ask = about(`${call.kind}Ask`, call);
  if (showsNumber(world)) return [ask, about('numberIs', call)];
  if (call.kind === 'book') return [ask, ...call.book.map((entry) => about('entry', entry))];
  const blanks = texts('digitsLeft', { count: digitsOf(call).length - world.dialled.length });
  return 'clue' in call ? [ask, () => `${call.clue} …`, blanks] : [blanks];
}

export function describe(world: World, events: readonly DialEvent[]): Phrase {
  const { dialled, party } = world;
  const notes = (['star', 'moon'] as const).flatMap((name) =>
    world[name] === null ? [] : [texts('note', { name: texts(name), value: world[name] })],
  );
  const standing = party ? [texts('standing', { count: party.lives, score: party.score })] : [];
  return joined([
    ...events.map(news),
    ...(dialled ? [texts('soFar', { digits: spelt(dialled) })] : []),
    ...card(world),
    ...notes,
    ...standing,
  ]);
}

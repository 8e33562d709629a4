import { joined, type Phrase } from '../../core/text/catalogue.ts';
import type { Thing } from './board.ts';
import type { SantaEvent } from './rules.ts';
import { squareOf } from './streets.ts';
import { texts } from './texts.ts';
import { everyone, personHere, secondsLeft, type World } from './world.ts';

type Key = Parameters<typeof texts>[0];

/** The scores at which a night's work earns each rank, best first. */
const RANKS = [
  [5000, 'rankLegend'],
  [3500, 'rankCaptain'],
  [2000, 'rankReindeer'],
  [1000, 'rankElf'],
  [0, 'rankHelper'],
] as const;

const about = (key: Key, { x, y, colour }: Thing): Phrase =>
  texts(key, { present: texts(colour), row: y + 1, column: x + 1 });

export function explain(reason: string, world: World): Phrase {
  const { sack, score, town } = world;
  if (reason === 'night-over') return rankFor(score);
  if (reason === 'still-waiting' && town.target !== null) return texts('shortOfTarget', { score, target: town.target });
  const wish = personHere(world)?.colour;
  return texts(reason as Key, {
    score,
    count: everyone(world).length,
    next: sack[0] ? texts(sack[0]) : '',
    wish: wish ? texts(wish) : '',
  });
}

function rankFor(score: number): Phrase {
  const index = RANKS.findIndex(([least]) => score >= least);
  const earned = texts('night-over', { score, rank: texts(RANKS[index]![1]) });
  const better = RANKS[index - 1];
  return better ? joined([earned, texts('nextRank', { score: better[0], rank: texts(better[1]) })]) : earned;
}

function news(event: SantaEvent): Phrase {
  switch (event.type) {
    case 'took':
      return about('took', event.present);
    case 'gave':
      return texts('gave', { present: texts(event.to.colour), points: event.points });
    case 'refused':
      return about('refused', event.by);
    default:
      return texts(event.type);
  }
}

/** What happened, where Santa is, his queue, and then where everything lies. */
export function describe(world: World, events: readonly SantaEvent[]): Phrase {
  const { x, y } = squareOf(world.santa);
  const queue = world.sack.map((colour) => texts(colour));
  const seconds = secondsLeft(world);
  return joined([
    ...events.map(news),
    texts('position', { row: y + 1, column: x + 1 }),
    queue.length ? texts('queue', { presents: joined(queue, ', ') }) : texts('emptyQueue'),
    ...(world.visitor ? [about('visitorAt', world.visitor)] : []),
    ...world.people.map((person) => about('personAt', person)),
    ...world.presents.map((present) => about('presentAt', present)),
    ...(seconds === null ? [] : [texts('timeLeft', { count: seconds, score: world.score })]),
  ]);
}

import { setTimeout as sleep } from 'node:timers/promises';
import { streamSSE, type SSEStreamingApi } from 'hono/streaming';
import { API_LIMITS } from '../../../data/api/terms.ts';
import type { Feed } from '../call.ts';
import type { EventBus, Notice } from '../event-bus.ts';
import { logFault } from '../log.ts';
import { Declined } from '../problem.ts';
import type { Exchange } from './requester.ts';

const PING_EVERY_MS = 25_000;
const RETRY_AFTER_MS = 1000;
/** A reader who falls this far behind is sent everything afresh instead. */
const MOST_WAITING = 200;
const PING = 'ping';

/** Runs the access check again. It declines a caller who has lost the right, and is false if their class has changed. */
type Recheck = () => Promise<boolean>;

/** The open streams of server-sent events. */
export class Streams {
  /** How to end each, by session, oldest first. */
  private readonly open = new Map<string, Set<() => void>>();

  constructor(
    private readonly bus: EventBus,
    private readonly stopping: AbortSignal,
  ) {
    stopping.addEventListener('abort', () => this.open.forEach((ends) => ends.forEach((end) => end())));
  }

  answer(exchange: Exchange, session: string, feed: Feed, recheck: Recheck): Response {
    exchange.header('X-Accel-Buffering', 'no');
    return streamSSE(exchange, async (stream) => {
      // Equal notices wait as one.
      const waiting = new Map<string, Notice | typeof PING>();
      let isOpen = !this.stopping.aborted;
      let wake = (): void => {};
      const hear = (notice: Notice | typeof PING): void => {
        waiting.set(JSON.stringify(notice), notice);
        if (waiting.size > MOST_WAITING) {
          waiting.clear();
          hear({});
        }
        wake();
      };
      const end = (): void => {
        isOpen = false;
        wake();
      };
      const forget = this.remember(session, end);
      const unfollow = this.bus.follow(feed.topics, hear);
      const pings = setInterval(() => {
        hear(PING);
        if (feed.reminder) hear(feed.reminder);
      }, PING_EVERY_MS);
      stream.onAbort(end);

      hear({});
      while (isOpen) {
        const [next] = waiting;
        if (!next) {
          await new Promise<void>((resolve) => (wake = resolve));
          continue;
        }
        waiting.delete(next[0]);
        const outcome = await pass(stream, feed, recheck, next[1]);
        if (outcome === 'ended') end();
        // A browser gives up on a stream that is refused, so this one stays open until the database is back.
        if (outcome === 'failed') await sleep(RETRY_AFTER_MS).then(() => hear({}));
      }
      clearInterval(pings);
      unfollow();
      forget();
    });
  }

  /** Past the limit the oldest goes, since it is likeliest to be dead. */
  private remember(session: string, end: () => void): () => void {
    const ends = (this.open.get(session) ?? new Set()).add(end);
    this.open.set(session, ends);
    for (const endOld of [...ends].slice(0, -API_LIMITS.streams)) endOld();
    return () => ends.delete(end) && !ends.size && this.open.delete(session);
  }
}

async function pass(
  stream: SSEStreamingApi,
  feed: Feed,
  recheck: Recheck,
  notice: Notice | typeof PING,
): Promise<'sent' | 'ended' | 'failed'> {
  const send = (event: string, data: unknown): Promise<void> =>
    stream.writeSSE({ event, data: JSON.stringify(data), retry: RETRY_AFTER_MS });
  try {
    // Whatever takes a right away sends a notice of its own, which is heard before any later notice of a pupil.
    const isOfOneSeat = notice !== PING && notice.pupil !== undefined;
    if (!isOfOneSeat && !(await recheck())) return 'ended';
    const events = notice === PING ? { ping: {} } : await feed.eventsFor(notice);
    for (const [event, data] of Object.entries(events)) await send(event, data);
    return 'sent';
  } catch (error) {
    if (error instanceof Declined) return send('signed-out', {}).then(() => 'ended');
    logFault('streaming', error);
    return 'failed';
  }
}

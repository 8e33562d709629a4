import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { call } from '../../../data/api/client.ts';
import type { MarkedAttempt } from '../../../data/marking/sheet.ts';
import type { ClassFeed, MarksUpdate } from './feed.ts';

interface Subject {
  readonly class: string;
  readonly course: string;
  /** Without one, the whole class. */
  readonly pupil?: string;
}

/** One of a district's processes may die between making a mark and telling of it. */
const ASK_AGAIN_MS = 5 * 60_000;

/** Of two marks for one attempt at one level, the later in the list stands. */
const united = (attempts: readonly MarkedAttempt[]): MarkedAttempt[] => [
  ...new Map(attempts.map((attempt) => [`${attempt.pupil} ${attempt.id} ${attempt.level}`, attempt])).values(),
];

/** The server's marks for one course: asked for whole, and then kept up to date from the feed. */
export class LiveMarks implements ReactiveController {
  /** Null until they have come. */
  attempts: readonly MarkedAttempt[] | null = null;
  private following = new AbortController();

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onFailure: (error: unknown, retry: () => void) => void,
  ) {
    host.addController(this);
  }

  follow(feed: ClassFeed, { course, pupil, ...params }: Subject): void {
    this.following.abort();
    this.attempts = null;
    const { signal } = (this.following = new AbortController());
    /** What the feed has brought since the latest asking, which its answer may lack. */
    let heard: MarkedAttempt[] = [];

    const ask = async (): Promise<void> => {
      const meanwhile: MarkedAttempt[] = (heard = []);
      const query = { course, ...(pupil && { pupil }) };
      const { attempts } = await call('GET /api/classes/:class/marks', { params, query });
      if (!signal.aborted && meanwhile === heard) this.show([...attempts, ...meanwhile]);
    };
    const askForAll = (): void =>
      void ask().catch((error: unknown) => signal.aborted || this.onFailure(error, askForAll));

    const hear = (event: Event): void => {
      const update = (event as CustomEvent<MarksUpdate>).detail;
      if (!update) return askForAll();
      if (update.course !== course || update.pupil !== (pupil ?? update.pupil)) return;
      heard.push(...update.attempts);
      if (this.attempts) this.show([...this.attempts, ...update.attempts]);
    };
    feed.addEventListener('marks', hear, { signal });
    const again = setInterval(() => ask().catch(() => undefined), ASK_AGAIN_MS);
    signal.addEventListener('abort', () => clearInterval(again));
    askForAll();
  }

  hostDisconnected(): void {
    this.following.abort();
  }

  private show(attempts: readonly MarkedAttempt[]): void {
    this.attempts = united(attempts);
    this.host.requestUpdate();
  }
}

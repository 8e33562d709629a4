import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { call } from '../../classroom/client.ts';
import type { MarkedAttempt } from '../../marking/sheet.ts';
import type { ClassFeed, MarksNews } from './feed.ts';

interface Subject {
  readonly class: string;
  readonly course: string;
  /** Without one, the whole class. */
  readonly pupil?: string;
}

/** Past this many pupils with news, one request for the class is cheaper than one for each. */
const MOST_APART = 5;

/** The server's marks for one course, kept up to date. Only the pupils who have news are asked for again. */
export class LiveMarks implements ReactiveController {
  /** Null until they have come. */
  attempts: readonly MarkedAttempt[] | null = null;
  private following = new AbortController();

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onFailure: (error: unknown) => void,
  ) {
    host.addController(this);
  }

  follow(feed: ClassFeed, subject: Subject): void {
    this.following.abort();
    this.attempts = null;
    const { signal } = (this.following = new AbortController());
    const stale = new Set([subject.pupil]);
    let isAsking = false;

    const catchUp = async (): Promise<void> => {
      if (isAsking) return;
      isAsking = true;
      while (stale.size && !signal.aborted) {
        const pupil = stale.has(undefined) || stale.size > MOST_APART ? undefined : [...stale][0];
        if (pupil) stale.delete(pupil);
        else stale.clear();
        await this.fetch({ ...subject, pupil }, signal).catch(
          (error: unknown) => signal.aborted || this.onFailure(error),
        );
      }
      isAsking = false;
    };

    const hear = (event: Event): void => {
      const news = (event as CustomEvent<MarksNews>).detail;
      if (news && (news.course !== subject.course || news.pupil !== (subject.pupil ?? news.pupil))) return;
      stale.add(news && this.attempts ? news.pupil : subject.pupil);
      void catchUp();
    };
    feed.addEventListener('marks', hear, { signal });
    void catchUp();
  }

  hostDisconnected(): void {
    this.following.abort();
  }

  private async fetch({ course, pupil, ...params }: Subject, signal: AbortSignal): Promise<void> {
    const { attempts } = await call('GET /api/classes/:class/marks', {
      params,
      query: { course, ...(pupil && { pupil }) },
    });
    if (signal.aborted) return;
    const others = (pupil && this.attempts?.filter((attempt) => attempt.pupil !== pupil)) || [];
    this.attempts = [...others, ...attempts];
    this.host.requestUpdate();
  }
}

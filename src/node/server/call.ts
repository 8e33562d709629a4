// What a route's handler is given and must give back. It knows nothing of HTTP.
import type { AnswerOf, CheckedBodyOf, EventsOf, ParamsOf, QueryOf, RouteName, ROUTES } from '../../data/api/routes.ts';
import type { Caller } from './access.ts';
import type { Flush } from './database/flush.ts';
import type { Db } from './database/tables.ts';
import type { EventBus, Notice, Topic } from './event-bus.ts';
import type { Marking } from './marking/marking.ts';
import type { Purger } from './purger.ts';

export interface Services {
  readonly db: Db;
  readonly bus: EventBus;
  readonly marking: Marking;
  readonly flush: Flush;
  readonly purger: Purger;
  /** Rejects unless work could be kept just now. */
  checkHealth(): Promise<void>;
}

/** A request that has passed its route's access check and schemas. */
export interface ApiCall<Name extends RouteName> extends Services {
  readonly params: ParamsOf<Name>;
  readonly query: QueryOf<Name>;
  readonly body: CheckedBodyOf<Name>;
  readonly caller: (typeof ROUTES)[Name]['access'] extends 'anyone' ? Caller | null : Caller;
  /** The class that the access check was about. */
  readonly classId: string;
  readonly address: string;
  /** Sets the session's cookie, or with null clears it. */
  setSession(token: string | null): void;
}

/** A live stream: what it follows, and the events that a notice leads to. It starts with a notice of no topic. */
export interface Feed<Events = Record<string, unknown>> {
  readonly topics: readonly Topic[];
  /** Something to look at again at each ping. */
  readonly reminder?: Notice;
  eventsFor(notice: Notice): Promise<Partial<Events>>;
}

type Reply<Name extends RouteName> = (typeof ROUTES)[Name] extends { events: object }
  ? Feed<EventsOf<Name>>
  : AnswerOf<Name> extends undefined
    ? void
    : AnswerOf<Name>;

export type Handlers = { readonly [Name in RouteName]: (call: ApiCall<Name>) => Promise<Reply<Name>> };

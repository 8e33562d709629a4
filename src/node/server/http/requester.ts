// Where a request comes from.
import { isIPv6 } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { decline } from '../problem.ts';
import { texts } from '../texts.ts';

export type Exchange = Context<{ Bindings: HttpBindings }>;

export interface Requester {
  readonly address: string;
  readonly isHttps: boolean;
}

/** An IPv6 household has a whole /64 to choose from, so that is what counts. Some proxies add a port. */
function networkOf(written: string): string {
  const address = written.trim().replace(/^\[(.*)\].*$|^(?:::ffff:)?([\d.]+)(?::\d+)?$/, '$1$2');
  if (!isIPv6(address)) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/**
 * Declines a change that another site's page asks for. Each of the `proxies` in front of us adds an address to
 * `X-Forwarded-For`; whatever stands before those, the sender wrote.
 */
export function requesterOf({ req, env }: Exchange, proxies: number): Requester {
  const forwarded = (name: string): string[] => (proxies ? (req.header(`x-forwarded-${name}`)?.split(',') ?? []) : []);
  const origin = req.header('origin');
  const isHttps = forwarded('proto')[0]?.trim() === 'https' || Boolean(origin?.startsWith('https:'));
  const host = forwarded('host')[0]?.trim() ?? req.header('host') ?? '';
  const own = `${isHttps ? 'https' : 'http'}://${host.toLowerCase().replace(isHttps ? /:443$/ : /:80$/, '')}`;
  if (req.method !== 'GET' && origin !== undefined && origin !== own) decline('other-origin', texts('otherOrigin'));
  return { address: networkOf(forwarded('for').at(-proxies) ?? env.incoming.socket.remoteAddress ?? ''), isHttps };
}

import { once } from 'node:events';
import { createServer } from 'node:net';

/** A port of loopback, for a program that cannot choose its own and say which. */
export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** A write for each request would cost a busy server a twentieth of its time. */
const GATHER_MS = 200;

/** One line of JSON. Never give it what a request holds: no names, and no addresses of pages with ids in them. */
export function log(fields: Record<string, unknown>): void {
  const { stdout } = process;
  if (!stdout.writableCorked) {
    stdout.cork();
    setTimeout(() => stdout.uncork(), GATHER_MS);
  }
  stdout.write(`${JSON.stringify({ time: new Date(), ...fields })}\n`);
}

/** An error's message may quote the data that caused it, so only its kind and its place are written. */
export function logFault(during: string, error: unknown): void {
  const { name, code, stack = '' } = error as NodeJS.ErrnoException;
  const at = stack.match(/(?<=^ {4}at ).*/gm)?.slice(0, 4);
  log({ fault: name, code, during, at });
}

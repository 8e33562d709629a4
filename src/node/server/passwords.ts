import { randomBytes, randomInt, scrypt, timingSafeEqual, type ScryptOptions } from 'node:crypto';
import { promisify } from 'node:util';
import { CODE_LENGTH, CODE_LETTERS, PASSWORD_PICTURES, PICTURES_IN_PASSWORD } from '../../data/api/terms.ts';

/** One of OWASP's settings. It needs 32 MB, which is just enough for the allocator to give back at once. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

const scryptAsync = promisify<string, string, number, ScryptOptions, Buffer>(scrypt);
let lastDerived: Promise<unknown> = Promise.resolve();

/** One at a time, or a rush of sign-ins would take all the threads that pupils' work needs to reach the disk. */
function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  const derived = lastDerived.then(() => scryptAsync(password.normalize('NFKC'), salt, 32, options));
  lastDerived = derived.catch(() => {});
  return derived;
}

/** The hash names its own cost, so a later release can raise it. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('base64url')].join('$');
}

/** It takes as long with no hash, so the time does not tell which accounts exist. */
export async function isPassword(password: string, hash: string | undefined): Promise<boolean> {
  if (!hash) return hashPassword(password).then(() => false);
  const [, N, r, p, salt, key] = hash.split('$');
  const derived = await derive(password, salt!, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key!, 'base64url'));
}

export const freshCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');

export function freshPicturePassword(): string {
  const left = [...PASSWORD_PICTURES];
  return Array.from({ length: PICTURES_IN_PASSWORD }, () => left.splice(randomInt(left.length), 1)).join(' ');
}

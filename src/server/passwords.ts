import { randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';
import { CODE_LENGTH, CODE_LETTERS, PASSWORD_PICTURES, PICTURES_IN_PASSWORD } from '../api/terms.ts';

/** Of OWASP's equally strong settings, one that needs only 16 MB. */
const COST = { N: 2 ** 14, r: 8, p: 5 };

const derive = (password: string, salt: string, cost: typeof COST): Promise<Buffer> =>
  new Promise((resolve, reject) =>
    scrypt(password.normalize('NFKC'), salt, 32, cost, (error, key) => (error ? reject(error) : resolve(key))),
  );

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

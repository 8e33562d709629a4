// A ticket is signed with its pupil's key, so a server that was restored from an older backup still knows it for its own.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Db } from './database/tables.ts';
import { issueToken, sha256 } from './tokens.ts';

const keyOf = async (db: Db, pupil: string): Promise<string | undefined> =>
  (await db.selectFrom('pupils').select('ticket_key').where('id', '=', pupil).executeTakeFirst())?.ticket_key;

const signed = (key: string, expiresAt: number, nonce: string): string =>
  `${expiresAt}.${nonce}.${createHmac('sha256', key).update(`${expiresAt}.${nonce}`).digest('base64url')}`;

export const freshTicketKey = (): string => randomBytes(24).toString('base64url');

export async function issueTicket(db: Db, pupil_id: string): Promise<string> {
  const key = (await keyOf(db, pupil_id)) ?? '';
  return (await issueToken(db, 'ticket', { pupil_id }, (nonce, expiresAt) => signed(key, expiresAt, nonce))).token;
}

/** Makes good again a ticket that was given after the backup that the server now runs from. Says whether it did. */
export async function reinstateTicket(db: Db, pupil_id: string, ticket: string): Promise<boolean> {
  const key = await keyOf(db, pupil_id);
  const [expiry, nonce = ''] = ticket.split('.');
  const expires_at = Number(expiry);
  if (!key || !(expires_at > Date.now())) return false;
  const hash = sha256(ticket);
  if (!timingSafeEqual(Buffer.from(hash), Buffer.from(sha256(signed(key, expires_at, nonce))))) return false;
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('tokens')
    .values({ hash, kind: 'ticket', pupil_id, expires_at })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return Boolean(numInsertedOrUpdatedRows);
}

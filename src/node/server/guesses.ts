// Slows guessing. The counts are in the database, so every process shares them, and a guess is counted before it is
// judged, so sending many at once gains nothing.
import { sql } from 'kysely';
import type { Db } from './database/tables.ts';
import { slowDown } from './problem.ts';
import { DAY, sha256 } from './tokens.ts';

/** So many wrong guesses are free, and then one is forgiven at each interval. */
const ALLOWANCES = {
  pupil: { free: 5, everyMs: 120_000 },
  teacher: { free: 10, everyMs: 60_000 },
  address: { free: 100, everyMs: 5000 },
} as const;

type Kind = keyof typeof ALLOWANCES;

/** Hashed, since people type passwords where names belong. */
const keyOf = (...parts: string[]): string => sha256(JSON.stringify(parts));

async function count(db: Db, kind: Kind, who: string): Promise<void> {
  const { free, everyMs } = ALLOWANCES[kind];
  const [key, now] = [keyOf(kind, who), Date.now()];
  // Half an interval to spare, since the clocks of two processes differ a little.
  const latest = now + (free - 0.5) * everyMs;
  const before = sql.ref('guesses.forgiven_at');
  const counted = await db
    .insertInto('guesses')
    .values({ key, forgiven_at: now + everyMs })
    .onConflict((conflict) =>
      conflict
        .column('key')
        .doUpdateSet({ forgiven_at: sql`case when ${before} > ${now} then ${before} else ${now} end + ${everyMs}` })
        .where('guesses.forgiven_at', '<=', latest),
    )
    .returning('key')
    .executeTakeFirst();
  if (counted) return;
  const row = await db.selectFrom('guesses').select('forgiven_at').where('key', '=', key).executeTakeFirst();
  slowDown((row?.forgiven_at ?? 0) - latest);
}

export async function forgive(db: Db, kind: Kind, who: string): Promise<void> {
  await db.deleteFrom('guesses').where('key', '=', keyOf(kind, who)).execute();
}

/** A guess at one account's password. It slows that account alone. */
export async function guessAt(
  db: Db,
  kind: 'pupil' | 'teacher',
  who: string,
  judge: () => Promise<boolean> | boolean,
): Promise<boolean> {
  await count(db, kind, who);
  const isRight = await judge();
  if (isRight) await forgive(db, kind, who);
  return isRight;
}

/** Notes that an address has shown that it knows a class code or an account. */
export async function makeFamiliar(db: Db, address: string, what: string): Promise<void> {
  const expires_at = Date.now() + 90 * DAY;
  await db
    .insertInto('familiar')
    .values({ key: keyOf(address, what), expires_at })
    .onConflict((conflict) =>
      conflict
        .column('key')
        .doUpdateSet({ expires_at })
        .where('familiar.expires_at', '<', expires_at - DAY),
    )
    .execute();
}

/**
 * A guess at `what`, among all codes or accounts. Wrong ones slow the address, but never for what is familiar to it,
 * so one child at play cannot lock out the school.
 */
export async function guessFrom<Found>(
  db: Db,
  address: string,
  what: string,
  judge: () => Promise<Found | undefined>,
): Promise<Found | undefined> {
  const isFamiliar = await db
    .selectFrom('familiar')
    .select('key')
    .where('key', '=', keyOf(address, what))
    .executeTakeFirst();
  if (!isFamiliar) await count(db, 'address', address);
  const found = await judge();
  if (!found) return undefined;
  await makeFamiliar(db, address, what);
  if (!isFamiliar) {
    await db
      .updateTable('guesses')
      .set((row) => ({ forgiven_at: row('forgiven_at', '-', ALLOWANCES.address.everyMs) }))
      .where('key', '=', keyOf('address', address))
      .execute();
  }
  return found;
}

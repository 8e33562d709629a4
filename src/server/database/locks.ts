// Writing a row holds it until the transaction ends, in both databases. Take a class before any of its pupils.
import { forbid } from '../problem.ts';
import type { Db, PupilRow } from './tables.ts';

export async function holdClass(db: Db, id: string): Promise<void> {
  const held = db.updateTable('classes').set((row) => ({ name: row.ref('name') }));
  if (!(await held.where('id', '=', id).returning('id').executeTakeFirst())) forbid();
}

export function holdPupil(db: Db, id: string): Promise<PupilRow | undefined> {
  const held = db.updateTable('pupils').set((row) => ({ stored: row.ref('stored') }));
  return held.where('id', '=', id).returningAll().executeTakeFirst();
}

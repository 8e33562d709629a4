import { randomId } from '../../../data/progress/records.ts';
import { teaches } from '../access.ts';
import type { ApiCall, Handlers } from '../call.ts';
import type { Db, TokenRow } from '../database/tables.ts';
import { forgive, guessAt, makeFamiliar } from '../guesses.ts';
import { hashPassword, isPassword } from '../passwords.ts';
import { decline, forbid } from '../problem.ts';
import { texts } from '../texts.ts';
import { issueToken, sha256 } from '../tokens.ts';
import { teacherOf } from '../views.ts';
import { beginSession } from './sessions.ts';

const spent = (): never => decline('not-found', texts('linkSpent'), 'token');

async function linkOf(db: Db, token: string): Promise<TokenRow> {
  const live = db
    .selectFrom('tokens')
    .selectAll()
    .where('hash', '=', sha256(token))
    .where('expires_at', '>', Date.now());
  return (
    (await live.where('kind', 'in', ['invitation', 'first-teacher', 'new-password']).executeTakeFirst()) ?? spent()
  );
}

/** Each process prints a first link of its own, and using one spends them all. */
async function spend(db: Db, { kind, hash }: TokenRow): Promise<void> {
  const links = db.deleteFrom('tokens').where((row) => row.and(kind === 'first-teacher' ? { kind } : { hash }));
  if (!(await links.returning('hash').execute()).length) spent();
}

/** It ends the teacher's sessions, bar one, and the links that they have out. */
async function setPassword(db: Db, teacher: string, password_hash: string, keptSession = ''): Promise<string> {
  await db.updateTable('teachers').set({ password_hash }).where('id', '=', teacher).execute();
  await db.deleteFrom('tokens').where('teacher_id', '=', teacher).where('hash', '!=', keptSession).execute();
  return teacher;
}

async function addTeacher(
  db: Db,
  { class_id }: TokenRow,
  body: ApiCall<'POST /api/invitations/accept'>['body'],
  password_hash: string,
): Promise<string> {
  const needed = (field: 'username' | 'name'): string =>
    body[field] ?? decline('invalid', texts('missing', { field }), field);
  const { id } =
    (await db
      .insertInto('teachers')
      .values({ id: randomId(), username: needed('username'), name: needed('name'), password_hash })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst()) ?? decline('conflict', texts('usernameTaken'), 'username');
  // The first account may have come by another link than the one that the server printed.
  await db.deleteFrom('tokens').where('kind', '=', 'first-teacher').execute();
  if (class_id) await db.insertInto('class_teachers').values({ class_id, teacher_id: id }).execute();
  return id;
}

export const accounts = {
  async 'POST /api/invitations'({ db, caller, body }) {
    if (body.class !== undefined && !(await teaches(db, caller.id, body.class))) forbid('class');
    return issueToken(db, 'invitation', { teacher_id: caller.id, class_id: body.class });
  },

  async 'POST /api/invitations/look'({ db, body }) {
    const { kind, teacher_id } = await linkOf(db, body.token);
    return kind === 'new-password' ? { teacher: await teacherOf(db, teacher_id!) } : {};
  },

  async 'POST /api/invitations/accept'(call) {
    const { db, bus, address, body } = call;
    const link = await linkOf(db, body.token);
    const hash = await hashPassword(body.password);
    const id = await db.transaction().execute(async (db) => {
      await spend(db, link);
      return link.kind === 'new-password' ? setPassword(db, link.teacher_id!, hash) : addTeacher(db, link, body, hash);
    });
    const teacher = await teacherOf(db, id);
    await forgive(db, 'teacher', teacher.username);
    await makeFamiliar(db, address, `teacher ${teacher.username}`);
    await bus.tell(link.class_id ? `class ${link.class_id}` : `teacher ${id}`);
    await beginSession(call, { teacher_id: id });
    return { teacher };
  },

  async 'PUT /api/password'({ db, bus, caller, body }) {
    const row = await db.selectFrom('teachers').selectAll().where('id', '=', caller.id).executeTakeFirstOrThrow();
    const isRight = await guessAt(db, 'teacher', row.username, () => isPassword(body.current, row.password_hash));
    if (!isRight) decline('wrong-password', texts('wrongPassword'), 'current');
    const hash = await hashPassword(body.password);
    await db.transaction().execute((db) => setPassword(db, caller.id, hash, caller.token));
    await bus.tell(`teacher ${caller.id}`);
  },
} satisfies Partial<Handlers>;

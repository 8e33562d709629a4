// Lets work be put in order, and kept apart, without the clocks of devices.
import { randomBytes } from 'node:crypto';
import type { Kysely } from 'kysely';

export async function up(db: Kysely<{ pupils: { id: string; ticket_key: string } }>): Promise<void> {
  const { schema } = db;
  const statements = [
    schema.alterTable('attempts').addColumn('serial', 'double precision', (column) => column.notNull().defaultTo(0)),
    schema.alterTable('drafts').addColumn('others', 'text', (column) => column.notNull().defaultTo('[]')),
    schema.alterTable('pupils').addColumn('password_at', 'double precision'),
    schema.alterTable('pupils').addColumn('ticket_key', 'text', (column) => column.notNull().defaultTo('')),
    schema
      .createTable('disowned')
      .addColumn('pupil_id', 'text', (column) => column.notNull().references('pupils.id').onDelete('cascade'))
      .addColumn('id', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('disowned_key', ['pupil_id', 'id']),
    schema
      .createTable('departures')
      .addColumn('hash', 'text', (column) => column.notNull().primaryKey())
      .addColumn('merged_into', 'text', (column) => column.references('pupils.id').onDelete('set null')),
    schema.createIndex('departures_into_pupil').on('departures').column('merged_into'),
  ];
  for (const statement of statements) await statement.execute();
  for (const { id } of await db.selectFrom('pupils').select('id').execute()) {
    const ticket_key = randomBytes(24).toString('base64url');
    await db.updateTable('pupils').set({ ticket_key }).where('id', '=', id).execute();
  }
}

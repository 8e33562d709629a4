import type { ColumnDefinitionBuilder as Column, Kysely } from 'kysely';

const needed = (column: Column): Column => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('feedback')
    .addColumn('pupil_id', 'text', (column) => column.notNull().references('pupils.id').onDelete('cascade'))
    .addColumn('course', 'text', needed)
    .addColumn('level', 'text', needed)
    .addColumn('notes', 'text', needed)
    .addPrimaryKeyConstraint('feedback_key', ['pupil_id', 'course', 'level'])
    .execute();
}

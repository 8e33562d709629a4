import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from 'kysely';

const key = (column: Column): Column => column.notNull().primaryKey();
const partOf = (table: string) => (column: Column) => column.references(`${table}.id`).onDelete('cascade').notNull();

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const statements = [
    schema
      .createTable('health_checks')
      .addColumn('id', 'text', key)
      .addColumn('padding', 'text', (column) => column.notNull()),
    schema.createTable('erasures').addColumn('id', 'text', key),
    schema
      .createTable('former_classes')
      .addColumn('pupil_id', 'text', partOf('pupils'))
      .addColumn('class_id', 'text', partOf('classes'))
      .addPrimaryKeyConstraint('former_classes_key', ['pupil_id', 'class_id']),
    schema.alterTable('editions').addColumn('replaced_at', 'double precision'),
    schema.alterTable('attempts').addColumn('puzzle_mark', 'text'),
    schema.createIndex('attempts_on_puzzle').on('attempts').columns(['pupil_id', 'puzzle']),
  ];
  for (const statement of statements) await statement.execute();
  // Those who were erased before now are purged too.
  await sql`insert into erasures (id) select 'upgrade' from teachers limit 1`.execute(db);
  await sql`update attempts set mark_request = id where mark is null or mark not like '%"current"%'`.execute(db);
}

// Never edit a migration that has been released: add the next one, and tests/samples/ shows that old data still opens.
import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from 'kysely';

/** Exact for any millisecond, and both drivers give it as a number. */
const TIME = 'double precision';

const needed = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.notNull().primaryKey();
const goesWith = (table: string) => (column: Column) => column.references(`${table}.id`).onDelete('cascade');
const partOf = (table: string) => (column: Column) => goesWith(table)(column).notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .createTable('teachers')
      .addColumn('id', 'text', key)
      .addColumn('username', 'text', (column) => column.notNull().unique())
      .addColumn('name', 'text', needed)
      .addColumn('password_hash', 'text', needed),
    schema
      .createTable('classes')
      .addColumn('id', 'text', key)
      .addColumn('name', 'text', needed)
      .addColumn('code', 'text', (column) => column.notNull().unique())
      .addColumn('eyes_up_until', TIME, needed),
    schema
      .createTable('class_teachers')
      .addColumn('class_id', 'text', partOf('classes'))
      .addColumn('teacher_id', 'text', partOf('teachers'))
      .addPrimaryKeyConstraint('class_teachers_key', ['class_id', 'teacher_id']),
    schema.createIndex('classes_of_teacher').on('class_teachers').column('teacher_id'),
    schema
      .createTable('pupils')
      .addColumn('id', 'text', key)
      .addColumn('class_id', 'text', partOf('classes'))
      .addColumn('name', 'text', needed)
      .addColumn('reading', 'text')
      .addColumn('listed_as', 'text', needed)
      .addColumn('picture', 'text', needed)
      .addColumn('password', 'text', needed)
      .addColumn('is_removed', 'integer', needed)
      .addColumn('added_at', TIME, needed)
      .addColumn('work_size', 'integer', needed)
      .addColumn('course', 'text')
      .addColumn('level', 'text')
      .addColumn('since', TIME)
      .addColumn('seen_at', TIME)
      .addColumn('asked_at', TIME),
    schema.createIndex('pupils_of_class').on('pupils').column('class_id'),
    schema
      .createTable('assignments')
      .addColumn('class_id', 'text', partOf('classes'))
      .addColumn('id', 'text', needed)
      .addColumn('document', 'text', needed)
      .addColumn('document_hash', 'text', needed)
      .addColumn('is_open', 'integer', needed)
      .addColumn('pupils', 'text')
      .addColumn('added_at', TIME, needed)
      .addPrimaryKeyConstraint('assignments_key', ['class_id', 'id']),
    schema
      .createTable('editions')
      .addColumn('class_id', 'text', partOf('classes'))
      .addColumn('assignment_id', 'text', needed)
      .addColumn('level', 'text', needed)
      .addColumn('hash', 'text', needed)
      .addColumn('document', 'text', needed)
      .addPrimaryKeyConstraint('editions_key', ['class_id', 'assignment_id', 'level', 'hash']),
    schema
      .createTable('attempts')
      .addColumn('pupil_id', 'text', partOf('pupils'))
      .addColumn('id', 'text', needed)
      .addColumn('course', 'text', needed)
      .addColumn('level', 'text', needed)
      .addColumn('puzzle', 'text', needed)
      .addColumn('at', TIME, needed)
      .addColumn('received_at', TIME, needed)
      .addColumn('hints', 'integer', needed)
      .addColumn('record', 'text', needed)
      .addColumn('mark', 'text')
      .addColumn('mark_request', 'text')
      .addPrimaryKeyConstraint('attempts_key', ['pupil_id', 'id']),
    schema.createIndex('attempts_at_level').on('attempts').columns(['pupil_id', 'course', 'level']),
    schema
      .createIndex('attempts_to_mark')
      .on('attempts')
      .column('pupil_id')
      .where(sql.ref('mark_request'), 'is not', null),
    schema
      .createTable('drafts')
      .addColumn('pupil_id', 'text', partOf('pupils'))
      .addColumn('course', 'text', needed)
      .addColumn('level', 'text', needed)
      .addColumn('at', TIME, needed)
      .addColumn('record', 'text', needed)
      .addPrimaryKeyConstraint('drafts_key', ['pupil_id', 'course', 'level']),
    schema
      .createTable('puzzles')
      .addColumn('pupil_id', 'text', partOf('pupils'))
      .addColumn('hash', 'text', needed)
      .addColumn('record', 'text', needed)
      .addPrimaryKeyConstraint('puzzles_key', ['pupil_id', 'hash']),
    schema
      .createTable('tokens')
      .addColumn('hash', 'text', key)
      .addColumn('kind', 'text', needed)
      .addColumn('teacher_id', 'text', goesWith('teachers'))
      .addColumn('pupil_id', 'text', goesWith('pupils'))
      .addColumn('class_id', 'text', goesWith('classes'))
      .addColumn('expires_at', TIME, needed),
    schema.createIndex('tokens_of_teacher').on('tokens').column('teacher_id'),
    schema.createIndex('tokens_of_pupil').on('tokens').column('pupil_id'),
    schema.createIndex('tokens_of_class').on('tokens').column('class_id'),
    schema.createTable('guesses').addColumn('key', 'text', key).addColumn('forgiven_at', TIME, needed),
    schema.createTable('familiar').addColumn('key', 'text', key).addColumn('expires_at', TIME, needed),
  ];
  for (const statement of statements) await statement.execute();
}

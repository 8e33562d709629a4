// Version 1 had a store each for attempts, drafts and puzzles, and kept all else as "settings" with a prefix to their
// names. The first pupil of a device shared its owner. Names are written out here, since they must never change.
import type { Migration } from '../../storage/connection.ts';

type OldKey = [owner: string, id: string];
type NewKey = [owner: string, table: string, id: string];

interface Setting {
  readonly name: string;
  readonly value?: { readonly id?: string; readonly isFirst?: boolean } | null;
}

const PUPIL_SETTINGS = /^(seenBlocks|showsCode|dialect|playedLast|stretches|iconsOnly|readAloud|highContrast)$/;

/** The device's tables, by the pattern of a setting's name. Its group is the id. */
const DEVICE_TABLES: readonly (readonly [name: RegExp, table: string])[] = [
  [/^pupil (.*)/s, 'pupils'],
  [/^myLevel:(.*)/s, 'my-levels'],
  [/^assignment:(.*)/s, 'assignments'],
  [/^outbox (.*)/s, 'outboxes'],
  [/^asked (.*)/s, 'asked'],
  [/^(classDesk|classCode|owesSignOut)$/, 'class-link'],
  [/^(lessonFilter)$/, 'teacher-settings'],
  [/^(.*)/s, 'settings'],
];

function deviceKeyOf(owner: string, { name, value }: Setting): NewKey {
  if (name === 'openedFile') return [`${owner} device`, 'opened-files', value?.id ?? ''];
  const [pattern, table] = DEVICE_TABLES.find(([pattern]) => pattern.test(name))!;
  return [`${owner} device`, table, pattern.exec(name)![1]!];
}

export const toTypedTables: Migration = async (database, transaction) => {
  async function take<Value>(name: string): Promise<[OldKey, Value][]> {
    const store = transaction.objectStore(name);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    database.deleteObjectStore(name);
    return keys.map((key, index) => [key as OldKey, values[index] as Value]);
  }

  const settings = await take<Setting>('settings');
  // The first pupil gets an owner like anyone else's, and work with no name on it takes the one that they had.
  const newOwners = new Map<string, string>();
  for (const [[owner], { value }] of settings)
    if (value?.isFirst) newOwners.set(owner, `${owner} pupil ${value.id}`).set(`${owner} pupil `, owner);

  const records = database.createObjectStore('records');
  const put = ([owner, id]: OldKey, table: string, value: unknown): Promise<unknown> =>
    records.put(value, [newOwners.get(owner) ?? owner, table, id]);

  for (const table of ['attempts', 'drafts', 'puzzles'])
    await Promise.all((await take(table)).map(([key, value]) => put(key, table, value)));
  for (const [key, setting] of settings) {
    if (setting.value === undefined || setting.value === null) continue;
    if (PUPIL_SETTINGS.test(setting.name)) await put(key, 'settings', setting.value);
    else await records.put(setting.value, deviceKeyOf(key[0], setting));
  }
};

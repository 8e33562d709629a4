import 'fake-indexeddb/auto';
import { forceCloseDatabase } from 'fake-indexeddb';
import { deleteDB, openDB } from 'idb';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { randomId } from '../../../../src/data/progress/records.ts';
import { RecordStore } from '../../../../src/data/storage/record-store.ts';
import { untilTestEnds } from '../../storage.ts';

const NOTES = { name: 'notes' };
const FIRST = (database) => database.createObjectStore('records');

let layout, transactions;
beforeEach(() => {
  layout = { name: randomId(), store: 'records', migrations: [FIRST] };
  transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
});
afterEach(() => vi.restoreAllMocks());

async function tab(owner = 'ann', its = layout) {
  const store = untilTestEnds(new RecordStore(its, [owner]));
  await store.connect();
  return Object.assign(store, { notes: store.table(NOTES) });
}

const afterReload = async () => (await tab()).notes.all().sort();
const openDatabase = () => transactions.mock.contexts.at(-1);
const fillTheDisk = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });

it("follows what another tab adds, changes and removes, and not another owner's", async () => {
  const [first, second, other] = [await tab(), await tab(), await tab('ben')];
  await Promise.all([second.notes.put('a', 1), second.notes.put('b', 2), other.notes.put('c', 3)]);
  await Promise.all([second.notes.put('a', 10), second.notes.remove('b')]);
  await expect.poll(() => first.notes.all()).toEqual([10]);
});

it('leaves two tabs that write one record at once with the same record', async () => {
  const [first, second] = [await tab(), await tab()];
  await Promise.all([first.notes.put('a', 'first'), second.notes.put('a', 'second')]);
  const stored = await afterReload();
  await expect.poll(() => [first.notes.all(), second.notes.all()]).toEqual([stored, stored]);
});

it('tells the other tabs of a write that comes after it has let go', async () => {
  const [first, second] = [await tab(), await tab()];
  second.disconnect();
  await second.notes.put('a', 'last');
  await expect.poll(() => first.notes.all()).toEqual(['last']);
});

it.each([
  ['and says so', forceCloseDatabase],
  ['and says nothing', (database) => database.close()],
])('goes on saving when the browser closes the database %s', async (_, close) => {
  const store = await tab();
  await store.notes.put('a', 'before');
  close(openDatabase());
  await store.notes.put('b', 'after');
  expect([store.failure, await afterReload()]).toEqual([null, ['after', 'before']]);
});

it('writes all that is in memory when the database has been cleared under it', async () => {
  const [ann, ben] = [await tab(), await tab('ben')];
  await Promise.all([ann.notes.put('a', 'before'), ben.notes.put('a', 'his')]);
  await deleteDB(layout.name);
  await ben.refresh();
  await ann.notes.put('b', 'after');
  expect([await afterReload(), (await tab('ben')).notes.all()]).toEqual([['after', 'before'], ['his']]);
});

it('keeps what a full disk refused, says so, and writes it once there is room', async () => {
  const store = await tab();
  const full = fillTheDisk();
  await store.notes.put('a', 'refused');
  expect([store.failure, store.notes.all(), await afterReload()]).toEqual(['unavailable', ['refused'], []]);
  full.mockRestore();
  await store.notes.put('b', 'next');
  expect([store.failure, await afterReload()]).toEqual([null, ['next', 'refused']]);
});

it('runs only the migrations that a database lacks', async () => {
  await (await tab()).notes.put('a', 1);
  const double = async (_, transaction) => {
    for await (const cursor of transaction.objectStore('records')) await cursor.update(cursor.value * 2);
  };
  const next = { ...layout, migrations: [FIRST, double] };
  expect([(await tab('ann', next)).notes.all(), (await tab('ann', next)).notes.all()]).toEqual([[2], [2]]);
});

it('leaves the old version whole if a migration fails', async () => {
  await (await tab()).notes.put('a', 1);
  const spoil = async (_, transaction) => {
    await transaction.objectStore('records').clear();
    throw new Error('half way');
  };
  expect((await tab('ann', { ...layout, migrations: [FIRST, spoil] })).failure).toBe('unavailable');
  expect(await afterReload()).toEqual([1]);
});

it('makes way for a newer release, and then says that it is outdated', async () => {
  const store = await tab();
  (await openDB(layout.name, 2)).close();
  await store.notes.put('a', 1);
  expect([store.failure, store.notes.all()]).toEqual(['outdated', [1]]);
});

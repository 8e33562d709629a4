import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { beforeEach, expect, it } from 'vitest';
import { myLevels } from '../../../../src/data/library/my-levels.ts';
import { Pupils } from '../../../../src/data/progress/pupils.ts';
import { untilTestEnds } from '../../storage.ts';

const json = (name) => JSON.parse(readFileSync(`tests/samples/0.1/${name}.json`, 'utf8'));
const idsOf = ({ attempts }) => attempts.map(({ id }) => id).sort();

beforeEach(() => void (globalThis.indexedDB = new IDBFactory()));

async function returnTo({ version, stores }) {
  const database = await openDB('turtle-lab', version, {
    upgrade(fresh) {
      for (const [name, records] of Object.entries(stores)) {
        const store = fresh.createObjectStore(name);
        for (const { key, value } of records) store.put(value, key);
      }
    },
  });
  database.close();
  const pupils = untilTestEnds(new Pupils('/#'));
  await pupils.loaded;
  return pupils;
}

it('gives each pupil their own work and place, and the device its settings', async () => {
  const pupils = await returnTo(json('pupil-databases')['turtle-lab']);
  const { progress } = pupils;
  expect([pupils.current.name, idsOf(await progress.work())]).toEqual(['Ada', idsOf(json('work'))]);
  expect(progress.setting('playedLast').level).toBe('sample-language');
  expect(progress.setting('seenRules sokoban')).toBe(true);
  const second = await pupils.progressOf(pupils.all.find(({ name }) => name === 'はな'));
  expect([idsOf(await second.work()).length, second.setting('playedLast').level]).toEqual([1, 'sample-turtle']);
  expect(idsOf(await (await pupils.progressOf(null)).work())).toEqual([]);
});

it('keeps work that was made under no name apart from that of the first pupil', async () => {
  const released = json('pupil-databases')['turtle-lab'];
  const { attempts } = released.stores;
  attempts.push({ key: ['/# pupil ', 'nameless'], value: { ...attempts[0].value, id: 'nameless' } });
  const pupils = await returnTo(released);
  expect(idsOf(await (await pupils.progressOf(null)).work())).toEqual(['nameless']);
  expect(idsOf(await pupils.progress.work())).toEqual(idsOf(json('work')));
});

it("keeps a teacher's own levels, and not those that were deleted", async () => {
  const released = json('teacher-databases')['turtle-lab'];
  released.stores.settings.push({ key: ['/#', 'myLevel:x'], value: { version: 1, name: 'myLevel:x', value: null } });
  expect(myLevels((await returnTo(released)).progress)).toEqual(json('backup').levels);
});

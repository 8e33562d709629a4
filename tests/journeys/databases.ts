// A browser's IndexedDB databases as JSON: `{ name: { version, stores: { name: [{ key, value }] } } }`.

export const dumpDatabases = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const dump = {};
    for (const { name, version } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      dump[name] = { version, stores: {} };
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName);
        const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
        dump[name].stores[storeName] = keys.map((key, index) => ({ key, value: values[index] }));
      }
      database.close();
    }
    return dump;
  });

/** Into a page of an origin that has none yet. */
export const loadDatabases = (page, dump) =>
  page.evaluate(async (databases) => {
    for (const [name, { version, stores }] of Object.entries(databases)) {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        for (const [storeName, records] of Object.entries(stores)) {
          const store = opening.result.createObjectStore(storeName);
          for (const { key, value } of records) store.put(value, key);
        }
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    }
  }, dump);

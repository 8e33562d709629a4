// Keeps each release of the site whole, in a cache of its own. A page that opens gets the newest, and one that is open
// goes on finding its own files. Older releases are dropped on activation, which waits until no page is open.
import type { Release } from './release.ts';

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

const { id, forPupils, others } = RELEASE;
const { scope } = self.registration;
/** Copies of the site in other folders have the same storage. */
const PREFIX = `turtle-lab ${scope} `;
const CACHE = PREFIX + id;
let keepingOthers: Promise<void> | null = null;

const isHashed = (file: string): boolean => file.startsWith('assets/');

/** Oldest first. */
const releases = async (): Promise<string[]> => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** All or none. A file with no hash in its name may be out of date in the browser's own cache. */
async function keep(files: readonly string[]): Promise<void> {
  const requests = files.map((file) => new Request(file, { cache: isHashed(file) ? 'default' : 'reload' }));
  await (await caches.open(CACHE)).addAll(requests);
}

/** A release that comes back after a later one must count as the newest. */
const install = (): Promise<void> => caches.delete(CACHE).then(() => keep(forPupils));

async function activate(): Promise<void> {
  const names = await releases();
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function newestCopy(file: string): Promise<Response | undefined> {
  for (const cacheName of (await releases()).reverse()) {
    const copy = await caches.match(file, { cacheName, ignoreVary: true });
    if (copy) return copy;
  }
  return undefined;
}

async function answer(file: string, event: FetchEvent): Promise<Response> {
  const copy = await newestCopy(file).catch(() => undefined);
  if (!copy && others.includes(file))
    event.waitUntil((keepingOthers ??= keep(others).catch(() => void (keepingOthers = null))));
  return copy ?? fetch(event.request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const file = url
    .slice(scope.length)
    .replace(/[?#].*/, '')
    .replace(/^(index\.html)?$/, './');
  if (isHashed(file) || forPupils.includes(file) || others.includes(file)) event.respondWith(answer(file, event));
});

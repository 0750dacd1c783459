// The service worker keeps a copy of the app for offline play. A new version takes over only after every tab has
// closed, so it never interrupts a game. Copies of the app in other folders of the same host have their own caches.
// The Workshop is large, so its files are stored only after a student has opened it, and from then on at every update.
import { clientsClaim } from 'workbox-core';
import { precacheAndRoute } from 'workbox-precaching';

/** The build replaces these names with lists of files. `revision` is null if a file's name already has a hash. */
declare const APP_FILES: { url: string; revision: string | null }[];
declare const WORKSHOP_FILES: typeof APP_FILES;

/** The page's standard types don't describe a service worker, so this declares the parts that are used here. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
interface WorkerEvent {
  readonly data: unknown;
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// The app's own parameters follow the `#`. Any `?` parameters were added by another site, so the cache ignores them.
precacheAndRoute(APP_FILES, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

const { scope } = self.registration;
const cacheName = `underhall-workshop-${scope}`;
/** Maps the address of each file of the Workshop to its key in the cache. Two releases can share the cache. */
const keys = new Map(WORKSHOP_FILES.map(({ url, revision }) => [scope + url, `${scope}${url}?${revision}`]));

async function storeWorkshop(): Promise<void> {
  const cache = await caches.open(cacheName);
  const store = async ([address, key]: [string, string]): Promise<void> => {
    if (await cache.match(key)) return;
    const response = await fetch(address, { cache: 'no-cache' });
    if (!response.ok) throw new Error(`${address} could not be fetched.`);
    await cache.put(key, response);
  };
  await Promise.all([...keys].map(store));
}

async function dropOldWorkshop(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const { url } of await cache.keys()) if (![...keys.values()].includes(url)) await cache.delete(url);
}

async function ifWorkshopWasOpened(act: () => Promise<void>): Promise<void> {
  if (await caches.has(cacheName)) await act();
}

async function takeOverFromOneTab(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true, type: 'window' });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length <= 1) await self.skipWaiting();
}

self.addEventListener('install', (event) => event.waitUntil(ifWorkshopWasOpened(storeWorkshop)));
self.addEventListener('activate', (event) => event.waitUntil(ifWorkshopWasOpened(dropOldWorkshop)));
// shell/offline.ts sends these two messages.
self.addEventListener('message', (event) => {
  if (event.data === 'store-workshop') event.waitUntil(storeWorkshop());
  if (event.data === 'take-over') event.waitUntil(takeOverFromOneTab());
});
self.addEventListener('fetch', (event) => {
  const key = keys.get(event.request.url);
  if (key) event.respondWith(caches.match(key, { cacheName }).then((stored) => stored ?? fetch(event.request)));
});

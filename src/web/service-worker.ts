// The service worker keeps a copy of the whole app for offline play. A new version takes over only after every tab has
// closed, so it never interrupts a game. Copies of the app in other folders of the same host have their own caches.
import { clientsClaim } from 'workbox-core';
import { type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** The build replaces this name with the list of the app's files. */
declare const APP_FILES: PrecacheEntry[];

// The app's own parameters follow the `#`. Any `?` parameters were added by another site, so the cache ignores them.
precacheAndRoute(APP_FILES, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

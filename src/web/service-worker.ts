// Keeps a copy of the whole app for offline play. It never skips waiting, so a new version takes over only once every
// tab has closed, and that is when the old version's files are dropped.
import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** The build fills this in. */
declare const APP_FILES: PrecacheEntry[];

precacheAndRoute(APP_FILES);
cleanupOutdatedCaches();
clientsClaim();

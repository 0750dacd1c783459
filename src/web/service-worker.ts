// Keeps a copy of the whole app for offline play. It never skips waiting, so a new version takes over only once every
// tab has closed, and that is when the old version's files are dropped. The cache is named after the app's folder, so
// copies in other folders of the same host keep their own.
import { clientsClaim } from 'workbox-core';
import { type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** The build fills this in. */
declare const APP_FILES: PrecacheEntry[];

// The app's own parameters follow the `#`. A query is what another site added to the link, and changes no file.
precacheAndRoute(APP_FILES, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

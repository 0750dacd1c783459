import '@fontsource/cinzel/latin-700.css';
import '@fontsource/atkinson-hyperlegible-next/latin-400.css';
import '@fontsource/atkinson-hyperlegible-next/latin-700.css';
import './art/palette.css';
import './ui/theme.css';
import './ui/controls.css';
import { type JSX, render } from 'preact';
import { expected } from '../core/errors.js';
import { App } from './shell/app.js';
import { scores } from './storage/scores.js';
import { guardAgainstDoubleTaps } from './ui/double-tap.js';
import { type CastLoaders, Casts, type GameLoaders, Games } from './ui/games.js';
import { guardAgainstHeldKeys } from './ui/held-key.js';
import { followTheDate } from './ui/query.js';

// Each game's code is fetched when it is first opened.
const games: GameLoaders = {
  caves: async () => (await import('./caves/index.js')).caves,
  tunnel: async () => (await import('./tunnel/index.js')).tunnel,
  knights: async () => (await import('./knights/index.js')).knights,
  expedition: async () => (await import('./expedition/index.js')).expedition,
};

const casts: CastLoaders = {
  caves: async () => (await import('./caves/poster-cast.js')).cast,
  tunnel: async () => (await import('./tunnel/poster-cast.js')).cast,
  knights: async () => (await import('./knights/poster-cast.js')).cast,
  expedition: async () => (await import('./expedition/poster-cast.js')).cast,
};

guardAgainstDoubleTaps();
guardAgainstHeldKeys();
followTheDate();
const app = (
  <Games.Provider value={games}>
    <Casts.Provider value={casts}>
      <App />
    </Casts.Provider>
  </Games.Provider>
);
const show = (screen: JSX.Element): void => render(screen, expected(document.getElementById('app')));
// Only `underhall web --mod` marks the page so.
const modded = 'mod' in document.documentElement.dataset;
if (modded) void import('./shell/with-mod.js').then(({ withMod }) => withMod(app)).then(show);
else show(app);

if (scores.unsettled.names().length > 0) void import('./puzzle/settle.js').then(({ settleScores }) => settleScores());

// A newer copy installs in the background and waits until every tab has closed, so it never interrupts a game.
// Where the browser refuses, the app simply needs the network.
if (!modded) addEventListener('load', () => void navigator.serviceWorker?.register('./sw.js').catch(() => undefined));

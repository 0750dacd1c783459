import { guardAgainstDoubleTaps } from './ui/double-tap.js';
import '@fontsource/cinzel/latin-700.css';
import '@fontsource/atkinson-hyperlegible-next/latin-400.css';
import '@fontsource/atkinson-hyperlegible-next/latin-700.css';
import './ui/theme.css';
import './ui/controls.css';
import './shell/shell.css';
import { render } from 'preact';
import { expected } from '../core/errors.js';
import { App } from './shell/app.js';
import { scores } from './storage/scores.js';
import { type GameLoaders, Games } from './ui/games.js';
import { guardAgainstHeldKeys } from './ui/held-key.js';

// Each game's code is fetched when it is first opened.
const games: GameLoaders = {
  caves: async () => (await import('./caves/index.js')).caves,
  tunnel: async () => (await import('./tunnel/index.js')).tunnel,
  knights: async () => (await import('./knights/index.js')).knights,
};

guardAgainstDoubleTaps();
guardAgainstHeldKeys();
render(
  <Games.Provider value={games}>
    <App />
  </Games.Provider>,
  expected(document.getElementById('app')),
);

if (scores.unsettled.names().length > 0) void import('./puzzle/settle.js').then(({ settleScores }) => settleScores());

// A newer copy installs in the background and waits until every tab has closed, so it never interrupts a game.
// Where the browser refuses, the app simply needs the network.
addEventListener('load', () => void navigator.serviceWorker?.register('./sw.js').catch(() => undefined));

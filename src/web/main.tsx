/**
 * The web app starts here. `App` shows the home page or a game, and each game has a folder of its own. The games are
 * built from the shared folders: art (pictures), ui (controls and links), storage, shell (the bar and its dialogs),
 * worker (searches in the background) and puzzle (the page that Caves and the Tunnel share).
 */
import '@fontsource/cinzel/latin-700.css';
import '@fontsource/atkinson-hyperlegible-next/latin-400.css';
import '@fontsource/atkinson-hyperlegible-next/latin-700.css';
import './art/palette.css';
import './ui/theme.css';
import './ui/controls.css';
import { type JSX, render } from 'preact';
import { expected } from '../core/errors.js';
import { App } from './app.js';
import { gamesFinished } from './storage/open.js';
import { scores } from './storage/scores.js';
import { followTheDate } from './ui/query.js';
import { guardAgainstBoardClicks, guardAgainstDoubleTaps, guardAgainstHeldKeys } from './ui/repeat-guards.js';

guardAgainstBoardClicks();
guardAgainstDoubleTaps();
guardAgainstHeldKeys();
followTheDate();
// Prevent the browser's default action, which is to leave the app and show the dropped file.
for (const type of ['dragover', 'drop'] as const)
  addEventListener(type, (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());

const show = (screen: JSX.Element): void => render(screen, expected(document.getElementById('app')));
// Only the server of `underhall web --mod` puts this attribute on the page.
const modded = 'mod' in document.documentElement.dataset;
if (modded) void import('./shell/with-mod.js').then(({ withMod }) => withMod(<App />)).then(show);
else show(<App />);

gamesFinished.subscribe(async (finished) => {
  // If this code does not arrive, the browser is asked to keep the storage on a later visit.
  if (finished > 0) await (await import('./shell/persistence.js').catch(() => undefined))?.secureAfterGames();
});

// The player may have closed the page before the last win got its score. If so, this computes the score.
if (scores.unsettled.names().length > 0) void import('./puzzle/settle.js').then(({ settleScores }) => settleScores());

// The service worker keeps a copy of the app for offline play. If the browser refuses it, the app needs the network.
if (!modded) addEventListener('load', () => void navigator.serviceWorker?.register('./sw.js').catch(() => undefined));

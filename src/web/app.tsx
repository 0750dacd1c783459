import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { isGameName } from '../catalog.js';
import { quote } from '../core/text/format.js';
import { Home } from './home/home.js';
import { useDroppedFiles } from './shell/dropped-files.js';
import { GameScreen } from './shell/game-screen.js';
import { reopenings } from './storage/open.js';
import { DialogHost } from './ui/dialog.js';
import { FaultScreen, ModFault } from './ui/fault.js';
import { type GameLoaders, Games } from './ui/games.js';
import { webMod } from './ui/mod.js';
import { Notices } from './ui/notices.js';
import { type Route, route } from './ui/router.js';

// Each game's code is fetched when the game is first opened.
const GAMES: GameLoaders = {
  caves: async () => (await import('./caves/index.js')).caves,
  tunnel: async () => (await import('./tunnel/index.js')).tunnel,
  knights: async () => (await import('./knights/index.js')).knights,
  expedition: async () => (await import('./expedition/index.js')).expedition,
};

export function App(): JSX.Element {
  useDroppedFiles(GAMES);
  return (
    <Games.Provider value={GAMES}>
      <Notices />
      <Screen key={route.value.visit} at={route.value} />
      <DialogHost />
    </Games.Provider>
  );
}

function Screen({ at }: { at: Route }): JSX.Element {
  const [error] = useErrorBoundary((caught) => (webMod.value ? undefined : reportError(caught)));
  if (error && webMod.value) return <ModFault problems={[webMod.value.blame(error)]} />;
  if (error)
    return (
      <FaultScreen
        title="Something broke"
        problems={['That is a fault in Underhall. Your game is under Saved games.']}
      />
    );
  if (at.path === '') return <Home />;
  if (isGameName(at.path)) return <GameScreen key={reopenings.value} loader={GAMES[at.path]} at={at} />;
  return <FaultScreen title="No such page" problems={[`There is nothing at ${quote(`#/${at.path}`)}.`]} />;
}

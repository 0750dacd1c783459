import type { JSX } from 'preact';
import { useContext, useErrorBoundary } from 'preact/hooks';
import { isGameName } from '../../catalog.js';
import { quote } from '../../core/text/format.js';
import { reopenings } from '../storage/open.js';
import { DialogHost } from '../ui/dialog.js';
import { Fault, ModFault } from '../ui/fault.js';
import { Games } from '../ui/games.js';
import { webMod } from '../ui/mod.js';
import { Notices } from '../ui/notices.js';
import { type Route, route } from '../ui/router.js';
import { useDroppedFiles } from './dropped-files.js';
import { GameScreen } from './game-screen.js';
import { Home } from './home.js';

export function App(): JSX.Element {
  useDroppedFiles(useContext(Games));
  return (
    <>
      <Notices />
      <Screen key={route.value.visit} at={route.value} />
      <DialogHost />
    </>
  );
}

function Screen({ at }: { at: Route }): JSX.Element {
  const [error] = useErrorBoundary((caught) => (webMod.value ? undefined : reportError(caught)));
  const games = useContext(Games);
  if (error && webMod.value) return <ModFault problems={[webMod.value.blame(error)]} />;
  if (error)
    return (
      <Fault title="Something broke" problems={['That is a fault in Underhall. Your game is under Saved games.']} />
    );
  if (at.path === '') return <Home />;
  if (isGameName(at.path)) return <GameScreen key={reopenings.value} loader={games[at.path]} at={at} />;
  return <Fault title="No such page" problems={[`There is nothing at ${quote(`#/${at.path}`)}.`]} />;
}

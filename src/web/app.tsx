import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { type GameName, isGameName } from '../catalog.js';
import { InputError } from '../core/errors.js';
import { capitalize, quote } from '../core/text/format.js';
import { moveToNewRelease } from './shell/offline.js';
import { openGame, reopenings } from './storage/open.js';
import { loadRecords } from './storage/records.js';
import { DialogHost } from './ui/dialog.js';
import { FaultScreen, ModFault, showProblems } from './ui/fault.js';
import { type GameLoaders, Games } from './ui/games.js';
import { useLoaded, useWindowEvent } from './ui/hooks.js';
import { arrival } from './ui/late.js';
import { webMod } from './ui/mod.js';
import { Notices } from './ui/notices.js';
import { Query } from './ui/query.js';
import { hashOf, here, type Route, route } from './ui/router.js';

// Each game's code is fetched when the game is first opened.
const GAMES: GameLoaders = {
  caves: async () => (await import('./caves/index.js')).caves,
  tunnel: async () => (await import('./tunnel/index.js')).tunnel,
  knights: async () => (await import('./knights/index.js')).knights,
  expedition: async () => (await import('./expedition/index.js')).expedition,
};

export function App(): JSX.Element {
  useWindowEvent('drop', drop);
  return (
    <Games.Provider value={GAMES}>
      <Notices floats={route.value.path === 'workshop'} />
      <Screen key={route.value.visit} at={route.value} />
      <DialogHost />
    </Games.Provider>
  );
}

function drop(event: DragEvent): void {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  arrival(import('./shell/dropped-files.js'))
    .then(({ openDropped }) => openDropped(files, GAMES))
    .catch((error) => showProblems("This file can't be opened", error));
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
  if (at.path === '') return <HomeScreen />;
  if (at.path === 'workshop') return <WorkshopScreen at={at} />;
  if (isGameName(at.path)) return <GameScreen key={reopenings.value} name={at.path} at={at} />;
  return <FaultScreen title="No such page" problems={[`There is nothing at ${quote(`#/${at.path}`)}.`]} />;
}

/** Fetches the home page's code, which a link to a game does not need. */
function HomeScreen(): JSX.Element | null {
  return useLoaded(loadHome, []) ?? null;
}

function loadHome(): Promise<JSX.Element> {
  return import('./home/home.js').then(
    ({ Home }) => <Home />,
    (error) => notLoaded('Underhall', error),
  );
}

function notLoaded(what: string, error: unknown, ...reasons: string[]): JSX.Element {
  reportError(error);
  return (
    <FaultScreen
      title={`${what} didn't load`}
      problems={[...reasons, 'Check your connection, then reload this page.']}
    />
  );
}

/** Fetches a game's code, opens the game that the route asks for, and shows it. */
function GameScreen({ name, at }: { name: GameName; at: Route }): JSX.Element | null {
  return useLoaded(() => load(name, here()), [at]) ?? null;
}

async function load(name: GameName, at: Route): Promise<JSX.Element> {
  document.title = `${capitalize(`${at.path} ${at.page}`.trim())} · Underhall`;
  try {
    const game = await GAMES[name]();
    if (at.page) {
      const page = Object.entries(game.pages ?? {}).find(([key]) => key === at.page)?.[1];
      if (!page) throw new InputError(`There is nothing at ${quote(hashOf(`${at.path}/${at.page}`))}.`);
      await loadRecords();
      return await page(new Query(at.query));
    }
    return <game.Page session={await openGame(game, at)} />;
  } catch (error) {
    if (error instanceof InputError) {
      const way = { label: `Play ${capitalize(at.path)} anyway`, hash: hashOf(at.path) };
      return <FaultScreen title="That link doesn't work" problems={error.problems} way={way} />;
    }
    if (webMod.value) return <ModFault problems={[webMod.value.blame(error)]} />;
    return notLoaded('The game', error);
  }
}

/** Fetches the Workshop's code, which a visitor who only plays never downloads. */
function WorkshopScreen({ at }: { at: Route }): JSX.Element | null {
  return useLoaded(() => loadWorkshop(at), [at]) ?? null;
}

async function loadWorkshop(at: Route): Promise<JSX.Element> {
  try {
    return await (await import('./workshop/index.js')).workshopScreen(at);
  } catch (error) {
    if (error instanceof InputError) {
      const way = { label: 'Open the Workshop', hash: hashOf('workshop') };
      return <FaultScreen title="That link doesn't work" problems={error.problems} way={way} />;
    }
    if (await moveToNewRelease()) {
      const advice = 'If this page does not reload soon, close your other tabs of Underhall, and then reload it.';
      return <FaultScreen title="Underhall is updating" problems={[advice]} />;
    }
    return notLoaded(
      'The Workshop',
      error,
      'The Workshop works offline only after you have opened it once with a connection.',
    );
  }
}

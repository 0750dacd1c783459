import type { JSX } from 'preact';
import { InputError } from '../../core/errors.js';
import { capitalize, quote } from '../../core/text/format.js';
import { openGame } from '../storage/open.js';
import { loadRecords } from '../storage/records.js';
import { FaultScreen, ModFault } from '../ui/fault.js';
import type { WebGame } from '../ui/games.js';
import { webMod } from '../ui/mod.js';
import { Query } from '../ui/query.js';
import { hashOf, here, type Route } from '../ui/router.js';
import { useLoaded } from '../ui/use-loaded.js';

type Loader = () => Promise<WebGame>;

/** Fetches a game's code, opens the game that the route asks for, and shows it. */
export function GameScreen({ loader, at }: { loader: Loader; at: Route }): JSX.Element | null {
  return useLoaded(() => load(loader, here()), [at]) ?? null;
}

async function load(loader: Loader, at: Route): Promise<JSX.Element> {
  document.title = `${capitalize(`${at.path} ${at.page}`.trim())} · Underhall`;
  try {
    const game = await loader();
    if (at.page) {
      const page = Object.entries(game.pages ?? {}).find(([name]) => name === at.page)?.[1];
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
    reportError(error);
    return <FaultScreen title="The game didn't load" problems={['Check your connection, then reload this page.']} />;
  }
}

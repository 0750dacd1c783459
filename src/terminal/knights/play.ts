import { ConsoleView } from '../../games/knights/console/console-view.js';
import { KNIGHTS, KnightsGame } from '../../games/knights/game.js';
import { GameController } from '../../games/knights/game-controller.js';
import { anySeed, hasSetup, type PlayFlags } from '../flags.js';
import { eachLine } from '../input.js';
import { paint, unicode, warn, write } from '../output.js';
import { openGame } from '../saves/open.js';
import { type DataFlags, loadFiles, saveRoster } from './files.js';
import { JSONView } from './json-view.js';

interface KnightsFlags extends PlayFlags, DataFlags {
  readonly seed?: string;
  readonly rolls?: boolean;
}

export async function playKnights(roster: string | undefined, flags: KnightsFlags): Promise<void> {
  const { json, plain, rolls = false, seed = anySeed() } = flags;
  const fresh = (): KnightsGame => {
    const { data, summary } = loadFiles(roster, flags.data);
    if (json) warn(summary);
    else write(`${paint('quiet', summary)}\n`);
    return new KnightsGame(data, { seed });
  };
  const { session } = await openGame(
    { kind: KNIGHTS, fresh, hasSetup: roster !== undefined || hasSetup(flags) },
    flags,
  );
  process.on('exit', () => session.compact());

  const view = json
    ? new JSONView(() => session.game.legalMoves(), rolls)
    : new ConsoleView(write, { rolls, paint, unicode: unicode && !plain });
  const controller = new GameController(session, view, { saveRoster });
  controller.start();
  await eachLine((line) => controller.execute(line), { prompt: json ? undefined : '> ' });
}

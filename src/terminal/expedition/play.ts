import { said } from '../../core/commands.js';
import { InputError } from '../../core/errors.js';
import { Session } from '../../core/session.js';
import { ExpeditionController } from '../../expedition/controller.js';
import type { ExpeditionSetup } from '../../expedition/model/setup.js';
import { nextRung } from '../../expedition/records.js';
import { Expedition, expeditionWith } from '../../expedition/rules/expedition.js';
import { CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { anySeed, hasSetup, type PlayFlags } from '../io/flags.js';
import { fullScreenPossible, interactive } from '../io/output.js';
import { playJSON, playLines } from '../io/play-lines.js';
import { filesOf } from '../knights/files.js';
import { type ModFlag, modOfFlags } from '../mod/flag.js';
import { familyOfMod, openGame } from '../saves/open.js';
import { expeditionLine } from './json.js';
import { showLines } from './line-view.js';

interface ExpeditionFlags extends PlayFlags, ModFlag {
  readonly data?: string;
  readonly seed?: string;
  readonly daily?: string;
  readonly lord?: number;
  readonly forecasts?: boolean;
}

export async function playExpedition(roster: string | undefined, flags: ExpeditionFlags): Promise<void> {
  const { daily } = flags;
  const mod = (await modOfFlags(flags, 'expedition'))?.mod;
  const start = ({ seed = anySeed(), lord }: Partial<ExpeditionSetup>, previous?: ExpeditionSetup): Expedition =>
    Expedition.start({ seed, lord, ...filesAfter(previous, filesOf(roster, flags.data)) }, mod);
  // A bot's games don't count in the player's records, even if they are saved.
  const records = interactive || flags.resume ? (await import('../saves/record-file.js')).recordFile : undefined;
  // A seed means the same descent for everyone, so only a game with no seed opens the player's next rung.
  const rung = (): number | undefined =>
    flags.lord ?? (records && flags.seed === undefined ? nextRung(records.read()) : undefined);
  const kind = expeditionWith(mod);
  const slot = await openGame(
    {
      kind,
      fresh: () => (daily ? Expedition.start({ daily }) : start({ seed: flags.seed, lord: rung() })),
      family: mod && (() => familyOfMod(kind.name, mod.name ?? '')),
      isWanted: daily ? ({ game }) => game.setup.daily === daily : undefined,
      hasSetup: hasSetup(flags) || roster !== undefined,
    },
    flags,
  );
  const controller = new ExpeditionController(slot.session, {
    asksFirst: interactive && !flags.json,
    records,
    startGame: (origin) => new Session(start(origin, slot.session.game.setup)),
    adopt: (session) => slot.adopt(session),
  });

  const opening = said(`Expedition: ${controller.state.title}.`);
  if (flags.json) return playJSON(controller, opening, (reply) => expeditionLine(controller, reply, flags.forecasts));
  if (fullScreenPossible && !flags.plain) return new (await import('./screen.js')).DescentScreen(controller).play();
  showLines(controller);
  controller.publish(opening);
  return playLines(controller);
}

/** Returns the data for a new game: the previous game's CSV files, from the disk or else from that game's save. */
function filesAfter(previous: ExpeditionSetup | undefined, onDisk: ReturnType<typeof filesOf>): typeof onDisk {
  const { title, files } = previous ?? {};
  if (!title || title === onDisk.title) return onDisk;
  if (!files) throw new InputError(`Another descent needs ${title}. Quit, and name the files again.`);
  return { data: CSVGameData.parse(files), title };
}

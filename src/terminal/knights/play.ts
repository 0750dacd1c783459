import { Session } from '../../core/session.js';
import { figure } from '../../core/text/format.js';
import { KNIGHTS, startGame, titleOf } from '../../games/knights/definition.js';
import { GameController } from '../../games/knights/game-controller.js';
import { totalXp } from '../../games/knights/model/events.js';
import type { RulesName } from '../../games/knights/model/rules.js';
import { isOfOwnRoster } from '../../games/knights/own-roster.js';
import { ConsoleView } from '../../games/knights/text/console-view.js';
import { anySeed, type PlayFlags } from '../io/flags.js';
import { interactive, paint, unicode, warn, write } from '../io/output.js';
import { playJSON, playLines } from '../io/play-lines.js';
import { type ModFlag, modOfFlags } from '../mod/flag.js';
import { openGame } from '../saves/open.js';
import type { SaveFile } from '../saves/save-file.js';
import { type DataFlags, dataAfter, familyOf, type LoadedFiles, loadFiles, ownRoster, saveRoster } from './files.js';
import { knightsLine } from './json.js';

interface KnightsFlags extends PlayFlags, DataFlags, ModFlag {
  readonly seed?: string;
  readonly rolls?: boolean;
  readonly rules?: RulesName;
  readonly lord?: number;
}

const NOT_FOR_OWN_ROSTER = 'XP won under --save stays with that game: your own roster does not gain it.';

export async function playKnights(roster: string | undefined, flags: KnightsFlags): Promise<void> {
  const { json, plain, rolls = false, seed, save, rules, lord } = flags;
  const View = (await modOfFlags(flags, 'knights'))?.mod.view ?? ConsoleView;
  // The files are read only when they are needed, because a named save holds its own knights.
  let files: LoadedFiles | undefined;
  let xpOnFile = 0;
  const load = (): LoadedFiles => {
    if (files) return files;
    files = loadFiles(roster, flags.data);
    xpOnFile = totalXp(files.data.knights);
    if (json) warn(files.summary);
    else write(`${paint('quiet', files.summary)}\n`);
    return files;
  };

  const slot = await openGame(
    {
      kind: KNIGHTS,
      fresh: () => startGame(rules ?? 'classic', load().data, { seed: seed ?? anySeed(), title: load().title, lord }),
      family: () => familyOf(load().source, rules),
      refresh: (stored) => (isOfOwnRoster(stored.game) ? ownRoster().refresh(stored) : stored),
      // Automatic saves are separate for each roster, data file and rule set, so those flags matter only with --save.
      hasSetup: (seed ?? lord) !== undefined || (save !== undefined && (roster ?? flags.data ?? rules) !== undefined),
    },
    flags,
  );
  let { session } = slot;
  const xpNow = (): number => totalXp(session.game.data.knights);
  const xpAtStart = xpNow();
  // If no CSV file was read, assume that the files already have the starting XP. Only later XP counts as unsaved.
  if (!files) xpOnFile = xpAtStart;
  const classic = !session.game.setup.rules;
  // A `--save` file may be a bot's or a friend's, so only an automatic save may change the player's own knights.
  const isOwn = !roster && isOfOwnRoster(session.game);
  const apartFromRoster = isOwn && save !== undefined && !slot.isAutomatic;
  const keeper = isOwn && slot.isAutomatic ? ownRoster() : undefined;
  keeper?.follow(session);
  if (apartFromRoster && interactive) warn(NOT_FOR_OWN_ROSTER);
  process.on('exit', () => {
    session.compact();
    const gained = xpNow() - xpOnFile;
    if (gained > 0 && classic && !keeper) whereXpIs(gained, slot.file).forEach(warn);
    if (apartFromRoster && xpNow() > xpAtStart) warn(NOT_FOR_OWN_ROSTER);
  });

  const view = json ? { show() {} } : new View(write, { rolls, paint, unicode: unicode && !plain });
  const controller = new GameController(session, view, {
    asksFirst: interactive && !json,
    saveRoster(file, text) {
      const remark = saveRoster(file, text, files?.rosterPath);
      xpOnFile = xpNow();
      return remark;
    },
    startGame(origin) {
      const { game } = session;
      const setup = { seed: origin.seed ?? anySeed(), title: game.setup.title, lord: origin.lord };
      session.compact();
      const data = dataAfter(game, files);
      keeper?.giveXp(data);
      session = new Session(startGame(game.setup.rules ?? 'classic', data, setup));
      slot.adopt(session);
      keeper?.follow(session);
      if (!json) write(`${paint('quiet', `A new game: ${titleOf(session.game.setup)}.`)}\n`);
      return session;
    },
  });
  if (json)
    return playJSON(controller, controller.report({ type: 'opening' }), (reply) =>
      knightsLine(controller, reply, rolls),
    );
  controller.start();
  return playLines(controller);
}

function whereXpIs(xp: number, file: SaveFile | undefined): string[] {
  const what = `${figure(xp)} XP is in no CSV file of yours`;
  if (!file?.healthy) return [`${what}, and was not kept.`, 'Next time type save, or play with --save FILE.'];
  return [
    `${what}, but it is kept with this game.`,
    'To go on, or to write it out with save:',
    `underhall knights --save "${file.path}"`,
  ];
}

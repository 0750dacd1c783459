import { expected } from '../../core/errors.js';
import { Session } from '../../core/session.js';
import { isQuit } from '../../core/text/format.js';
import { execute, request } from '../../expedition/commands.js';
import { ExpeditionController, type Reply, said } from '../../expedition/controller.js';
import { Expedition, expeditionWith } from '../../expedition/rules/expedition.js';
import { anySeed, hasSetup, type PlayFlags } from '../io/flags.js';
import { eachLine } from '../io/input.js';
import { fullScreenPossible, interactive, write, writeJSON } from '../io/output.js';
import { askForYes, DECLINED, isNo, isYes } from '../io/question.js';
import { type ModFlag, modOfFlags } from '../mod/flag.js';
import { familyOfMod, openGame } from '../saves/open.js';
import { filesAfter, filesOf } from './files.js';
import { expeditionLine } from './line.js';
import { LineView } from './line-view.js';

interface ExpeditionFlags extends PlayFlags, ModFlag {
  readonly data?: string;
  readonly seed?: string;
  readonly daily?: string;
  readonly lord?: number;
}

export async function playExpedition(roster: string | undefined, flags: ExpeditionFlags): Promise<void> {
  const { daily } = flags;
  const mod = (await modOfFlags(flags, 'expedition'))?.mod;
  const start = (
    { seed = anySeed(), lord }: { seed?: string; lord?: number },
    files = filesOf(roster, flags.data),
  ): Expedition => Expedition.start({ seed, lord, ...files }, mod);
  const kind = expeditionWith(mod);
  const slot = await openGame(
    {
      kind,
      fresh: () => (daily ? Expedition.start({ daily }) : start(flags)),
      family: mod && (() => familyOfMod(kind.name, mod.name ?? '')),
      isWanted: daily ? ({ game }) => game.setup.daily === daily : undefined,
      hasSetup: hasSetup(flags) || roster !== undefined,
    },
    flags,
  );
  // A bot's games are not the player's, even if they are saved.
  const records = interactive || flags.resume ? (await import('../saves/record-file.js')).recordFile : undefined;
  const controller = new ExpeditionController(slot.session, {
    records,
    another(origin) {
      const files = filesAfter(slot.session.game.setup, filesOf(roster, flags.data));
      const session = new Session(start(origin, files));
      slot.adopt(session);
      return session;
    },
  });

  if (flags.json) await playLines(controller, (reply) => writeJSON(expeditionLine(controller, reply)));
  else if (flags.plain || !fullScreenPossible) await playLines(controller, new LineView(controller, write).show, '> ');
  else await (await import('./screen.js')).playFullScreen(controller);
}

async function playLines(
  controller: ExpeditionController,
  show: (reply: Reply) => void,
  prompt?: string,
): Promise<void> {
  show(said(`Expedition: ${controller.title}.`));
  // Only a person at a prompt is asked before a move.
  const replyTo = interactive && prompt ? converse : execute;
  const handle = (line: string): boolean => {
    if (!isQuit(line) && line.trim() !== '') show(replyTo(controller, line));
    return !isQuit(line);
  };
  await eachLine(handle, { prompt });
}

function converse(controller: ExpeditionController, line: string): Reply {
  const { guard } = controller;
  if (guard.question && isYes(line)) return expected(guard.confirm());
  if (guard.question && isNo(line)) {
    guard.drop();
    return said(DECLINED);
  }
  return request(controller, line) ?? said(askForYes(expected(guard.question)));
}

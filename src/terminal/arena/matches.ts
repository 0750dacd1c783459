// Each game as the arena plays it: the lines of `--json`, with every kind of help refused.

import type { GameName } from '../../catalog.js';
import { refuse } from '../../core/game.js';
import { Session } from '../../core/session.js';
import { quote, tidyCommand } from '../../core/text/format.js';
import { CarefulPlayer } from '../../expedition/careful/player.js';
import { askOrMove } from '../../expedition/commands.js';
import { ExpeditionController } from '../../expedition/controller.js';
import { EXPEDITION } from '../../expedition/rules/expedition.js';
import { cavesDefinition } from '../../games/caves/definition.js';
import { GameController } from '../../games/knights/game-controller.js';
import { KNIGHTS } from '../../games/knights/kind.js';
import { COMMAND_SETS, parseCommand } from '../../games/knights/text/commands.js';
import type { Report } from '../../games/knights/text/game-view.js';
import { tunnelDefinition } from '../../games/tunnel/definition.js';
import type { Puzzle, PuzzleDefinition } from '../../puzzle/definition.js';
import { execute } from '../../puzzle/play/commands.js';
import { PuzzleController } from '../../puzzle/play/controller.js';
import { refused, said } from '../../puzzle/play/state.js';
import { FULL_BUDGET } from '../../puzzle/solver.js';
import { expeditionLine } from '../expedition/line.js';
import { knightsLine } from '../knights/json-view.js';
import { puzzleLine } from '../puzzle/json.js';
import { carefulOrder } from './careful-campaigner.js';
import { type BotLine, NOT_ALLOWED } from './protocol.js';

/** One game between a bot and the rules. */
export interface Match {
  opening(): BotLine | Promise<BotLine>;
  answer(command: string): BotLine | Promise<BotLine>;
  /** What the built-in careful player would do now. It sees no more than a line holds. */
  careful(): string;
  measure(): number | undefined;
  save(): string;
}

export const MATCHES: Readonly<Record<GameName, (setup: object) => Match>> = {
  caves: (setup) => puzzleMatch(cavesDefinition, setup),
  tunnel: (setup) => puzzleMatch(tunnelDefinition, setup),
  knights: campaignMatch,
  expedition: expeditionMatch,
};

// What is allowed is listed, so that a command added to a game is refused until someone has thought about it.
const PUZZLE_QUESTIONS = ['look', 'help', '?'];
const KNIGHTS_COMMANDS = ['play', 'take', 'card', 'roster', 'party', 'roads', 'help'];
const REWINDS = ['undo', 'redo', 'restart'];

const notAllowed = (command: string): string => `${quote(command)} is not a move that the arena allows.`;

function puzzleMatch<G extends Puzzle>(definition: PuzzleDefinition<G>, setup: object): Match {
  const { kind, solver, parseMoves } = definition;
  const controller = new PuzzleController(definition, new Session(kind.open(setup)), { scoresWinsOnly: true });
  let plan: string[] = [];
  return {
    opening() {
      controller.start();
      // In place of the title, which names the seed.
      return puzzleLine(controller, said('A new game.'));
    },
    async answer(command) {
      const tidy = tidyCommand(command);
      const allowed = PUZZLE_QUESTIONS.includes(tidy) || parseMoves(tidy, controller.state.view);
      const reply = allowed ? await execute(controller, command) : refused<G>(NOT_ALLOWED, notAllowed(command));
      return puzzleLine(controller, reply);
    },
    careful() {
      const { view, events } = controller.state;
      if (plan.length === 0 || solver.twistOf(events).surprise)
        plan = [...(solver.solve(view, { steps: FULL_BUDGET }).plan ?? [])];
      return plan.shift() ?? 'quit';
    },
    measure: () => controller.state.result?.review.wasted,
    save: () => controller.save(),
  };
}

function campaignMatch(setup: object): Match {
  const session = new Session(KNIGHTS.open(setup));
  let latest: Report = { type: 'opening' };
  const controller = new GameController(session, {
    show(report) {
      latest = report;
    },
  });
  const line = (): BotLine => knightsLine(latest, session.observe(), session.game.legalMoves());
  return {
    opening: line,
    answer(command) {
      const parsed = parseCommand(tidyCommand(command), COMMAND_SETS.campaign, () => session.observe());
      if (parsed && KNIGHTS_COMMANDS.includes(parsed.does) && !REWINDS.includes(parsed.word))
        controller.execute(command);
      else latest = { type: 'refused', code: NOT_ALLOWED, message: notAllowed(command) };
      return line();
    },
    careful: () => carefulOrder(session.observe()),
    measure: () => session.observe().campaign?.score,
    save: () => session.save(),
  };
}

/** Its forecasts are no help from outside: a person sees them too. */
function expeditionMatch(setup: object): Match {
  const controller = new ExpeditionController(new Session(EXPEDITION.open(setup)));
  const player = new CarefulPlayer();
  return {
    opening: () => expeditionLine(controller, { ok: true, message: 'A new game.', events: [] }, false),
    answer(command) {
      const reply = askOrMove(controller, tidyCommand(command));
      return expeditionLine(controller, reply ?? { ...refuse(NOT_ALLOWED, notAllowed(command)), events: [] }, false);
    },
    careful: () => player.next(controller.view),
    measure: () => controller.view.score,
    save: () => controller.save(),
  };
}

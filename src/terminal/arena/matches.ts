// In the arena, a bot gets the same lines as with `--json`, but it may not undo, restart or ask for a hint.

import type { GameName } from '../../catalog.js';
import { type Reply, refused, said } from '../../core/commands.js';
import type { Controller } from '../../core/controller.js';
import type { EventOf, Game } from '../../core/game.js';
import { Session } from '../../core/session.js';
import { quote } from '../../core/text/format.js';
import { CarefulPlayer } from '../../expedition/careful/player.js';
import { ExpeditionController } from '../../expedition/controller.js';
import { EXPEDITION } from '../../expedition/rules/expedition.js';
import { cavesDefinition } from '../../games/caves/definition.js';
import { KNIGHTS } from '../../games/knights/definition.js';
import { GameController } from '../../games/knights/game-controller.js';
import { tunnelDefinition } from '../../games/tunnel/definition.js';
import { Coach } from '../../puzzle/coach/coach.js';
import type { Puzzle, PuzzleDefinition } from '../../puzzle/definition.js';
import { PuzzleController } from '../../puzzle/play/controller.js';
import { FULL_BUDGET } from '../../puzzle/solver.js';
import { expeditionLine } from '../expedition/json.js';
import { knightsLine } from '../knights/json.js';
import { puzzleLine } from '../puzzle/json.js';
import { carefulOrder } from './careful-campaigner.js';
import { type BotLine, NOT_ALLOWED } from './protocol.js';

/** One game that a bot plays. */
export interface Match {
  opening(): BotLine | Promise<BotLine>;
  answer(command: string): Promise<BotLine>;
  /** Returns the next command of the built-in "careful" bot, which has no more information than any other bot. */
  careful(): string;
  measure(): number | undefined;
  save(): string;
}

export const MATCHES: Readonly<Record<GameName, (setup: object, forecasts: boolean) => Match>> = {
  caves: (setup) => puzzleMatch(cavesDefinition, setup),
  tunnel: (setup) => puzzleMatch(tunnelDefinition, setup),
  knights: campaignMatch,
  expedition: expeditionMatch,
};

// These lists name the commands that a bot may use. A new game command is refused until someone adds it here.
const PUZZLE_ALLOWS = ['move', 'look', 'help'];
const KNIGHTS_MOVES = ['move', 'set active', 'remove', 'party', 'quest', 'rest', 'y', 'n', 'take', 'road'];
const KNIGHTS_ORDERS = ['attack', 'fight', 'flee', 'flee all'];
const KNIGHTS_ALLOWS = [...KNIGHTS_MOVES, ...KNIGHTS_ORDERS, 'ls', 'list active', 'show', 'roads', 'help'];
const EXPEDITION_MOVES = ['move', 'take', 'go', 'detour', 'give', 'pass', 'teach', 'keep', 'follow', 'fight'];
const EXPEDITION_ALLOWS = [...EXPEDITION_MOVES, 'odds', 'trips', 'order', 'look', 'traits', 'chronicle', 'help'];

/** Carries out a bot's line if it names one of the allowed commands, and refuses it otherwise. */
async function replyTo<G extends Game, Added extends object>(
  controller: Controller<G, Added>,
  allowed: readonly string[],
  line: string,
): Promise<Reply<EventOf<G>>> {
  const command = controller.parse(line);
  const reply = command && allowed.includes(command.name) ? await command.run() : undefined;
  return reply ?? refused(NOT_ALLOWED, `${quote(line)} is not a move that the arena allows.`);
}

function puzzleMatch<G extends Puzzle>(definition: PuzzleDefinition<G>, setup: object): Match {
  const { kind, solver } = definition;
  const session = new Session(kind.open(setup));
  const controller = new PuzzleController(definition, session, new Coach(definition), { scoresWinsOnly: true });
  let plan: string[] = [];
  return {
    opening() {
      controller.start();
      // Send a fixed message. The usual opening message contains the seed, which the bot must not know.
      return puzzleLine(controller, said('A new game.'));
    },
    answer: async (line) => puzzleLine(controller, await replyTo(controller, PUZZLE_ALLOWS, line)),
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
  const controller = new GameController(new Session(KNIGHTS.open(setup)), { show() {} });
  return {
    opening: () => knightsLine(controller, controller.report({ type: 'opening' })),
    answer: async (line) => knightsLine(controller, await replyTo(controller, KNIGHTS_ALLOWS, line)),
    careful: () => carefulOrder(controller.state.view),
    measure: () => controller.state.view.campaign?.score,
    save: () => controller.save(),
  };
}

/** In the Expedition a bot may ask for forecasts, because a person sees them too. */
function expeditionMatch(setup: object, forecasts: boolean): Match {
  const controller = new ExpeditionController(new Session(EXPEDITION.open(setup)));
  const player = new CarefulPlayer();
  return {
    opening: () => expeditionLine(controller, said('A new game.'), forecasts),
    // Remove `share` (the result text for sharing), because it contains the seed, which the bot must not know.
    answer: async (line) => ({
      ...expeditionLine(controller, await replyTo(controller, EXPEDITION_ALLOWS, line), forecasts),
      share: undefined,
    }),
    careful: () => player.next(controller.state.view),
    measure: () => controller.state.view.score,
    save: () => controller.save(),
  };
}

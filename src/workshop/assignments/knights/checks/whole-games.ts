import { below, type Check, doing, fail, pick, seedRandom, shrink } from '../../../guest/kit.js';
import type { Scene } from '../../../scene.js';
import { ENGINE_RULES } from './combat-engine.js';
import { Dialogue } from './dialogue.js';
import { upTo } from './draws.js';
import { USUAL } from './game.js';
import { CONTROLLER_RULES, NOT_COMMANDS } from './game-controller.js';
import { Referee } from './referee.js';

const GAMES = 5;
const LINES_IN_A_GAME = 40;

function randomLine(): string {
  const query = pick(['1', '2', '3', '4', '5', '6', '7', 'ric', 'the bold', 'wulstan', 'a', 'zed']);
  const rare = pick(['ls', 'list active', 'save', `show ${query}`, `remove ${query}`, pick(NOT_COMMANDS)]);
  const line = pick([`set active ${query}`, `set active ${query}`, 'quest', 'quest', 'y', 'n', rare, rare]);
  return below(8) === 0 ? ` ${line.toUpperCase()} ` : line;
}

interface Fault {
  readonly doing: string;
  readonly text: string;
  readonly scene?: () => Scene | undefined;
}

/** Sends the lines to a new game. Returns the first thing that the controller does wrong. */
function controllerFault(lines: readonly string[]): Fault | undefined {
  const dialogue = new Dialogue(USUAL);
  for (const line of lines) {
    const text = dialogue.send(line);
    if (text) return { doing: `GameController.${dialogue.history}`, text };
  }
  return undefined;
}

/** Sends the lines to a new game. Returns the first thing in a battle that is not possible by the rules. */
function battleFault(lines: readonly string[]): Fault | undefined {
  const dialogue = new Dialogue(USUAL);
  let referee: Referee | undefined;
  dialogue.runBattle = (run) => {
    referee = new Referee(dialogue.game);
    return referee.watch(run);
  };
  for (const line of lines) {
    try {
      dialogue.send(line);
    } catch (error) {
      if (!referee?.foul) throw error;
    }
    const foul = referee?.foul;
    if (foul) return { ...foul, doing: `CombatEngine.runBattle, in ${dialogue.history}, ${foul.when}` };
  }
  return undefined;
}

/** Plays random games. A game with a fault is played again with fewer lines, and with the same dice. */
function playGames(faultIn: (lines: readonly string[]) => Fault | undefined): void {
  const games = upTo(GAMES).map(() => ({
    seed: below(2 ** 30),
    lines: [...upTo(LINES_IN_A_GAME).map(randomLine), pick(['exit', 'bye'])],
  }));
  for (const { seed, lines } of games) {
    const play = (some: readonly string[]): Fault | undefined => {
      seedRandom(seed);
      return faultIn(some);
    };
    const first = play(lines);
    if (!first) continue;
    const fault = play(shrink(lines, (fewer) => play(fewer) !== undefined)) ?? first;
    doing(fault.doing);
    fail(fault.text, fault.scene?.());
  }
}

export const wholeGameChecks: readonly Check[] = [
  {
    name: 'In whole games, the controller follows every rule above.',
    file: 'game-controller.ts',
    member: 'processCommand',
    restsOn: CONTROLLER_RULES,
    last: true,
    run: () => playGames(controllerFault),
  },
  {
    name: 'In whole games, everything that the view is told of a battle is possible by the rules.',
    file: 'combat-engine.ts',
    member: 'runBattle',
    restsOn: ENGINE_RULES,
    last: true,
    run: () => playGames(battleFault),
  },
];

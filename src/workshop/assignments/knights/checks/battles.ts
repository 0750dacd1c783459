import { doing, fail } from '../../../guest/kit.js';
import { label } from './compare.js';
import { upTo } from './draws.js';
import { Game, type Setup } from './game.js';
import type { Attack } from './ledger.js';
import { type Foul, Referee } from './referee.js';
import type { Rule } from './rulings.js';

function report({ when, text, scene }: Foul, history = '', note = ''): never {
  doing(`CombatEngine.runBattle, ${history}${when}`);
  return fail(text + note, scene());
}

/**
 * Fights one battle. Fails if the battle breaks `rule`, or any rule if none is given. If a foul of another rule stops
 * the battle, that foul is returned, because it belongs to another check. `history` and `note` are added to
 * the start and the end of a message.
 */
export function fight(game: Game, rule?: Rule, history = '', note = ''): { attacks: readonly Attack[]; foul?: Foul } {
  const referee = new Referee(game, rule);
  doing(`CombatEngine.runBattle, ${history}with the party ${label(game.data.getActiveKnights())}`);
  try {
    referee.watch(() => game.engine.runBattle());
  } catch (error) {
    if (!referee.foul) throw error;
  }
  const { foul } = referee;
  return foul && foul.rule === (rule ?? foul.rule) ? report(foul, history, note) : referee;
}

/** Begins a quest. The check draws the fortunes again, so that a mistake in `initialize` does not change the battle. */
export function questOf(setup: Setup): Game {
  const game = new Game(setup);
  doing('CombatEngine.initialize');
  game.engine.initialize();
  for (const knight of game.data.getActiveKnights()) knight.setActiveFortune(game.data.getRandomFortune());
  return game;
}

/** Fights several battles of each setup. Also fails if other fouls stop them all, since `rule` was then not tested. */
export function fightAll(rule: Rule, times: number, setups: readonly Setup[]): void {
  const fouls = setups.flatMap((setup) => upTo(times).map(() => fight(questOf(setup), rule).foul));
  if (fouls[0] && fouls.every(Boolean)) report(fouls[0]);
}

/** Fights duels until each side has made enough attacks. Returns the knight's attacks, and then the monster's. */
export function attacksIn(rule: Rule, setup: Setup, wanted: number): [Attack[], Attack[]] {
  const sides: [Attack[], Attack[]] = [[], []];
  for (let battles = 0; sides.some(({ length }) => length < wanted); battles++) {
    const { attacks, foul } = fight(questOf(setup), rule);
    // If other fouls stop the duels almost at once, there will never be enough attacks.
    if (foul && battles > 20 && sides.some(({ length }) => length < battles * 2)) report(foul);
    for (const attack of attacks) sides[attack.attacker.isKnight ? 0 : 1].push(attack);
  }
  return sides;
}

/** Each text has a name, three figures and a die. A second knight stays outside the party. */
export function duel(knight: string, monster: string, fortune = 'Plain Day,0,0,0,-'): Setup {
  return { knights: [`${knight},5`, 'Maud,9,9,0,D6,0'], monsters: [monster], fortunes: [fortune], active: 1 };
}

import { doing } from '../../../guest/kit.js';
import { spyOn, VIEW_METHODS } from '../interface/spy.js';
import { CombatEngine } from '../model/combat-engine.js';
import { ConsoleView } from '../model/console-view.js';
import { CSVGameData } from '../model/csv-game-data.js';
import type { Fortune } from '../model/fortune.js';
import type { GameView } from '../model/game-view.js';
import type { Knight } from '../model/knight.js';

/** These are the rows of a game's two CSV texts. The first `active` knights begin in the party. */
export interface Setup {
  readonly knights: readonly string[];
  readonly monsters: readonly string[];
  readonly fortunes: readonly string[];
  readonly active: number;
}

/** In this setup, everybody can hit everybody, either side may win, and a lost fortune can leave a knight below 0. */
export const USUAL: Setup = {
  knights: [
    'Osric,9,11,2,D8,5',
    'Maud the Bold,7,9,5,D6,0',
    'Cedric,12,12,0,D4,2',
    'Wulstan,5,7,8,D12,0',
    'Ida,8,10,3,D10,9',
    'Hal,3,6,1,D20,0',
  ],
  monsters: ['Rat,3,7,1,D4', 'Wolf,7,10,4,D6', 'Troll,12,12,2,D10'],
  fortunes: ['Heavy Axe,0,-1,1,D12', 'Wet Boots,-2,0,-2,-', 'Good Meal,9,2,0,-', 'Blunt Knife,1,1,2,D4'],
  active: 0,
};

/** Is told of each call of the view, and of each draw of monsters. */
export interface Listener {
  told(method: keyof GameView, values: unknown[]): void;
  drew?(count: unknown, monsters: unknown): void;
}

export interface KnightState {
  readonly knight: Knight;
  readonly isActive: boolean;
  readonly damage: number;
  readonly xp: number;
  readonly fortune: Fortune | undefined;
}

function stateOf(knight: Knight, party: readonly Knight[], isHealed: boolean): KnightState {
  const damage = isHealed ? 0 : knight.getDamage();
  return { knight, isActive: party.includes(knight), damage, xp: knight.getXP(), fortune: knight.getActiveFortune() };
}

function isSame(one: KnightState, other: KnightState): boolean {
  const hasSameFigures = one.isActive === other.isActive && one.damage === other.damage && one.xp === other.xp;
  // The words are slow to build, so they are compared only if the objects differ.
  return (
    (hasSameFigures && one.knight === other.knight && one.fortune === other.fortune) || inWords(one) === inWords(other)
  );
}

function inWords({ knight, isActive, damage, xp, fortune }: KnightState): string {
  const place = isActive ? 'in' : 'outside';
  return `${knight.getName()} ${place} the party, with ${damage} damage, ${xp} XP and ${fortune?.getName() ?? 'no fortune'}`;
}

/** Holds the student's own data, view and engine, so his classes find any members that he added to one another. */
export class Game {
  readonly data: CSVGameData;
  readonly view: GameView;
  readonly engine: CombatEngine;
  #listener: Listener | undefined;

  constructor({ knights, monsters, fortunes, active }: Setup) {
    doing('The constructor of CombatEngine');
    const rows = [...monsters.map((row) => `MOB,${row}`), ...fortunes.map((row) => `FORTUNE,${row}`)];
    this.data = new CSVGameData(rows.join('\n'), knights.join('\n'));
    spyOn(this.data, ['getRandomMonsters'], (_, [count], run) => {
      const drawn = run();
      this.#listener?.drew?.(count, drawn);
      return drawn;
    });
    // The view's own methods are not run, since other checks cover what they print.
    this.view = new ConsoleView(() => {});
    for (const name of VIEW_METHODS) {
      const value = (...values: unknown[]): void => this.#listener?.told(name, values);
      Object.defineProperty(this.view, name, { value, writable: true, configurable: true });
    }
    this.engine = new CombatEngine(this.data, this.view);
    // As in a real game, the knights join after the engine has been made.
    for (const knight of this.data.getKnights().slice(0, active)) this.data.setActive(knight);
  }

  /** Runs `action`. Until it ends, only this listener is told what happens. */
  listen<Result>(listener: Listener | undefined, action: () => Result): Result {
    const outer = this.#listener;
    this.#listener = listener;
    try {
      return action();
    } finally {
      this.#listener = outer;
    }
  }

  /** Notes the state of each knight, so that a check can name any change. `healed` is noted as unhurt. */
  knightStates(party = this.data.getActiveKnights(), healed?: Knight): KnightState[] {
    return this.data.getKnights().map((knight) => stateOf(knight, party, knight === healed));
  }

  /** Compares the knights with their earlier states. Returns the first difference, if there is one. */
  changeFrom(states: readonly KnightState[]): string | undefined {
    const now = this.knightStates();
    for (let index = 0; index < states.length; index++) {
      const should = states[index] as KnightState;
      const got = now[index];
      if (!got || !isSame(should, got)) return `expected ${inWords(should)}; got ${got && inWords(got)}.`;
    }
    return undefined;
  }
}

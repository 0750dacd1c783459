import { doing } from '../../../guest/kit.js';
import { spyOn, VIEW_METHODS } from '../interface/spy.js';
import { CombatEngine } from '../model/combat-engine.js';
import { ConsoleView } from '../model/console-view.js';
import { CSVGameData } from '../model/csv-game-data.js';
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
    this.view = spyOn(new ConsoleView(() => {}), VIEW_METHODS, (name, values) => this.#listener?.told(name, values));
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

  /** Describes each knight in a sentence, so that a check can name any change. `healed` is described as unhurt. */
  describeKnights(party = this.data.getActiveKnights(), healed?: Knight): string[] {
    return this.data.getKnights().map((knight) => {
      const place = party.includes(knight) ? 'in' : 'outside';
      const damage = knight === healed ? 0 : knight.getDamage();
      const fortune = knight.getActiveFortune()?.getName() ?? 'no fortune';
      return `${knight.getName()} ${place} the party, with ${damage} damage, ${knight.getXP()} XP and ${fortune}`;
    });
  }

  /** Compares the knights with an earlier description. Returns the first difference, if there is one. */
  changeFrom(should: readonly string[]): string | undefined {
    const now = this.describeKnights();
    const index = should.findIndex((text, place) => text !== now[place]);
    return index < 0 ? undefined : `expected ${should[index]}; got ${now[index]}.`;
  }
}

// The specification leaves much free. These right answers use that freedom in different ways, and must pass.

import { expect, test } from 'vitest';
import { quickSample } from '../../../../test/support/sample.js';
import { check, edited, unpassed } from '../../../../test/support/workshop.js';
import { assignment } from './index.js';

const { model } = assignment;

/** This student shares live lists and protected fields, adds members that his other classes use, and prints a lot. */
const sharing = {
  ...edited(
    model,
    ['mob.ts', '  /** Returns a new,', '  isDown(): boolean { return this.getHP() <= 0; }\n\n  /** Returns a new,'],
    [
      'game-view.ts',
      '  askToContinue(): void;',
      '  askToContinue(): void;\n  printRound(round: number): void;\n  printVictory(): void;',
    ],
    ['game-controller.ts', 'true;\n      this.#view.askToContinue();', 'true;\n      this.#view.printVictory();'],
    ['game-controller.ts', 'this.#data.getActiveKnights().length > 0', 'this.#data.hasParty()'],
    ['game-controller.ts', 'setActiveFailed();', 'setActiveFailed();\n    else this.#view.showKnight(knight);'],
    ['csv-game-data.ts', 'this.getKnights()', 'this.knights'],
    ['csv-game-data.ts', '()}\\n`', '()}\\r\\n`'],
  ),
  'tools/chance.ts': `export function anyOf<T>(list: readonly T[]): T { return list[Math.ceil(Math.random() * list.length) - 1]; }`,
  'game-data.ts': `import { Fortune } from './fortune';
import { Knight } from './knight';
import { Mob } from './mob';
import { anyOf } from './tools/chance';
export abstract class GameData {
  protected active: Knight[] = [];
  constructor(protected knights: readonly Knight[], protected mobs: readonly Mob[], protected luck: readonly Fortune[]) {}
  abstract save(): string;
  hasParty() { return this.active.length != 0; }
  getKnights() { return this.knights; }
  getActiveKnights() { return this.active; }
  getKnight(query: string) { return this.find(this.knights, query); }
  getActive(query: string) { return this.find(this.active, query); }
  find(list: readonly Knight[], query: string) {
    for (let i = 0; i < list.length; i++) {
      if (list[i].getId() + '' == query || list[i].getName().toUpperCase().indexOf(query.toUpperCase()) >= 0) return list[i];
    }
    return undefined;
  }
  setActive(knight: Knight) {
    if (this.active.length == 4 || this.active.some((other) => other.getId() == knight.getId())) return false;
    this.active.push(knight);
    return true;
  }
  removeActive(knight: Knight) {
    const index = this.active.indexOf(knight);
    if (index == -1) return;
    this.active.splice(index, 1)[0].resetDamage();
  }
  getRandomFortune() { return anyOf(this.luck); }
  getRandomMonsters(count?: number) {
    if (count === undefined) count = this.active.indexOf(anyOf(this.active)) + 1;
    const drawn: Mob[] = [];
    while (drawn.length < count) drawn.push(anyOf(this.mobs).copy());
    return drawn;
  }
}`,
  'console-view.ts': `import { GameView } from './game-view';
import { Knight } from './knight';
import { Mob } from './mob';
export class ConsoleView implements GameView {
  constructor(private print: (line: string) => void) {}
  say(...parts: unknown[]) { this.print(''); this.print('| ' + parts.join(' ').toUpperCase() + ' |'); }
  printHelp() { this.say('try ls'); }
  listKnights(knights: readonly Knight[]) { knights.forEach((knight) => this.showKnight(knight)); }
  showKnight(k: Knight) { this.say(k.getName(), k.getHP() + '/' + k.getMaxHP(), 'ac' + k.getArmor(), 1 + k.getDamageDie(), k.getXP() + 'xp'); }
  knightNotFound() { this.say('who?'); this.printHelp(); }
  setActiveFailed() { this.say('no'); }
  printFortunes(knights: readonly Knight[]) { this.listKnights(knights); }
  printBattle(monsters: readonly Mob[], knights: readonly Knight[]) { for (const one of [...knights, ...monsters]) this.say(one.getName()); }
  printAttack(a: Mob, d: Mob, damage: number) { this.say(d.getName(), damage ? 'is hit by' : 'dodges', a.getName()); }
  printFallen(fighter: Mob) { this.say('farewell', fighter.getName()); }
  printDefeated() { this.say('the end'); }
  askToContinue() { this.say('more?'); }
  printRound(round: number) { this.say('round', round); }
  printVictory() { this.say('hurrah'); this.askToContinue(); }
}`,
  'combat-engine.ts': `import { roll } from './dice';
import { GameData } from './game-data';
import { GameView } from './game-view';
import { Knight } from './knight';
import { Mob } from './mob';
import { anyOf } from './tools/chance';
export class CombatEngine {
  private monsters: Mob[] = [];
  constructor(private data: GameData, private view: GameView) {}
  initialize() {
    this.clear();
    this.data.getActiveKnights().forEach((knight) => knight.setActiveFortune(this.data.getRandomFortune()));
    this.view.printFortunes(this.data.getActiveKnights());
  }
  clear() { this.data.getKnights().forEach((knight) => knight.setActiveFortune(undefined)); }
  runBattle() {
    this.monsters = this.data.getRandomMonsters();
    this.view.printBattle(this.monsters, this.data.getActiveKnights());
    return this.round(1);
  }
  round(number: number): boolean {
    console.log('round', number);
    this.view.printRound(number);
    const party = this.data.getActiveKnights();
    for (const [side, foes] of [[party, this.monsters], [this.monsters, party]]) {
      for (const attacker of side) {
        const defender = anyOf(foes);
        const rolled = roll(attacker.getDamageDie());
        const damage = roll('D20') > defender.getArmor() - attacker.getHitModifier() ? rolled : 0;
        this.view.printAttack(attacker, defender, damage);
        if (damage == 0) continue;
        defender.addDamage(damage);
        if (!defender.isDown()) continue;
        if (defender instanceof Knight) this.data.removeActive(defender);
        else {
          this.monsters.splice(this.monsters.indexOf(defender), 1);
          party.forEach((knight) => knight.addXP(1));
        }
        this.view.printFallen(defender);
        if (foes.length == 0) return side == party;
      }
    }
    return this.round(number + 1);
  }
}`,
};

/** This student writes arrow functions, hands out copies in his own order, and tells the view after the battle. */
const copying = {
  ...edited(
    model,
    ['game-data.ts', 'return this.#knights;', 'return Object.freeze([...this.#knights]);'],
    ['game-data.ts', 'return this.#party;', 'return this.#knights.filter((knight) => this.#party.includes(knight));'],
    ['game-data.ts', 'getRandomMonsters(count?: number): Mob[] {', 'getRandomMonsters = (count?: number): Mob[] => {'],
    ['console-view.ts', '): void {', ') => {'],
    ...['printHelp', 'listKnights', 'showKnight', 'knightNotFound', 'setActiveFailed', 'printFortunes', 'printBattle']
      .concat('printAttack', 'printFallen', 'printDefeated', 'askToContinue')
      .map((name) => ['console-view.ts', `  ${name}(`, `  ${name} = (`]),
  ),
  'dice.ts': `export type DiceType = 'D4' | 'D6' | 'D8' | 'D10' | 'D12' | 'D20';
const FACES = { D4: 4, D6: 6, D8: 8, D10: 10, D12: 12, D20: 20 };
export const roll = (die: DiceType): number => {
  const face = 1 + Math.trunc(Math.random() * 20);
  return face <= FACES[die] ? face : roll(die);
};`,
  'combat-engine.ts': `import { roll } from './dice.ts';
import type { GameData } from './game-data.ts';
import type { GameView } from './game-view.ts';
import type { Mob } from './mob.ts';
export class CombatEngine {
  constructor(private readonly data: GameData, private readonly view: GameView) {}
  initialize = (): void => {
    const party = this.data.getActiveKnights().toReversed();
    party.forEach((knight) => knight.setActiveFortune(this.data.getRandomFortune()));
    this.view.printFortunes(party);
  };
  clear = (): void => this.data.getKnights().forEach((knight) => knight.setActiveFortune(undefined));
  runBattle = (): boolean => {
    const [monsters, knights] = [this.data.getRandomMonsters(), this.data.getActiveKnights().toReversed()];
    const news = [() => this.view.printBattle(monsters, knights)];
    const fallen = new Set<Mob>();
    const up = <T extends Mob>(side: T[]): T[] => side.filter((one) => !fallen.has(one));
    const strike = (attacker: Mob, foes: Mob[]): boolean => {
      const defender = up(foes).sort((one, other) => other.getHP() - one.getHP())[0];
      if (!defender) return false;
      const misses = Math.floor(Math.random() * 20) + attacker.getHitModifier() < defender.getArmor();
      const damage = misses ? 0 : roll(attacker.getDamageDie());
      defender.addDamage(damage);
      news.push(() => this.view.printAttack(attacker, defender, damage));
      if (misses || defender.getHP() > 0) return false;
      fallen.add(defender);
      news.push(() => this.view.printFallen(defender));
      return true;
    };
    do {
      for (const knight of up(knights)) if (strike(knight, monsters)) up(knights).forEach((one) => one.addXP(1));
      for (const monster of up(monsters).reverse()) strike(monster, knights);
    } while (up(knights).length && up(monsters).length);
    knights.filter((knight) => fallen.has(knight)).forEach((knight) => this.data.removeActive(knight));
    news.forEach((tell) => tell());
    return up(knights).length > 0;
  };
  beginQuest = (): boolean => { this.initialize(); return this.runBattle(); };
}`,
  'game-controller.ts': `import type { CombatEngine } from './combat-engine.ts';
import type { GameData } from './game-data.ts';
import type { GameView } from './game-view.ts';
import type { Knight } from './knight.ts';
type Table = [RegExp, (query: string) => unknown][];
export class GameController {
  processCommand: (line: string) => boolean;
  constructor(data: GameData, view: GameView, engine: CombatEngine, store: (text: string) => void) {
    const found = (knight: Knight | undefined, use: (knight: Knight) => unknown) => (knight ? use(knight) : view.knightNotFound());
    const after = (hasWon: boolean) => {
      table = hasWon ? answers : commands;
      if (hasWon) return view.askToContinue();
      engine.clear();
      view.printDefeated();
    };
    const answers: Table = [
      [/^y$/i, () => after(engine.runBattle())],
      [/^n$/i, () => { table = commands; engine.clear(); }],
      [/^/, view.askToContinue.bind(view)],
    ];
    const commands: Table = [
      [/^ls$/i, () => view.listKnights(data.getKnights())],
      [/^list active$/i, () => view.listKnights(data.getActiveKnights())],
      [/^show\\s+(.+)/i, (query) => found(data.getKnight(query), (knight) => view.showKnight(knight))],
      [/^set active\\s+(.+)/i, (query) => found(data.getKnight(query), (knight) => data.setActive(knight) || view.setActiveFailed())],
      [/^remove\\s+(.+)/i, (query) => found(data.getActive(query), (knight) => data.removeActive(knight))],
      [/^save$/i, () => store(data.save())],
      [/^quest$/i, () => (data.getActiveKnights().length ? after(engine.beginQuest()) : view.printHelp())],
      [/^/, view.printHelp.bind(view)],
    ];
    let table = commands;
    this.processCommand = (line) => {
      if (/^\\s*(exit|bye)\\s*$/i.test(line)) return false;
      const [pattern, run] = table.find(([pattern]) => pattern.test(line.trim()))!;
      run(pattern.exec(line.trim())![1]);
      return true;
    };
  }
}`,
};

test.each(quickSample(Object.entries({ sharing, copying }), 2))(
  'the %s answer passes every check',
  async (_, files) => {
    expect(unpassed(await check(assignment, files))).toEqual([]);
  },
);

test('a zero-width space, as in code that is copied from a web page, costs nothing', async () => {
  const pasted = edited(model, ['dice.ts', 'export function', '\u200bexport function']);
  const onResult = ({ file }) => file === 'dice.ts';
  expect(unpassed(await check(assignment, pasted, { onResult }))).toEqual([]);
});

test('a slip in a class with added members costs the classes that use those members nothing', async () => {
  const slipped = edited(sharing, ['mob.ts', 'new Mob(this.#name, this.#maxHP', 'new Mob(this.#name, this.getHP()']);
  expect(unpassed(await check(assignment, slipped)).map(({ file }) => file)).toEqual(['mob.ts']);
});

// The student may draw his random numbers in any order, so no check can say what a battle's dice will show. Instead,
// the referee listens to what the view is told, keeps its own ledger, and asks whether each thing is possible.

import type { Scene } from '../../../scene.js';
import type { Fortune } from '../model/fortune.js';
import type { GameView } from '../model/game-view.js';
import type { Knight } from '../model/knight.js';
import type { Mob } from '../model/mob.js';
import { sceneOf } from './battle-scene.js';
import { difference, hasMembers, label } from './compare.js';
import type { Game, Listener } from './game.js';
import { type Attack, describeAttack, type Fighter, fightersOf, Ledger, namesOf, xpAfter } from './ledger.js';
import {
  type Breach,
  judgeHealth,
  judgeResult,
  judgeRolls,
  judgeTurn,
  missingFall,
  type Rule,
  wrongFall,
} from './rulings.js';

/** A foul stops a battle. `when` and `text` are the two halves of its message. */
export interface Foul {
  readonly rule: Rule;
  readonly when: string;
  readonly text: string;
  scene(): Scene | undefined;
}

/** No battle in the checks lasts nearly this long, if it follows the rules. */
const MOST_ATTACKS = 600;

const OPENING = 'A battle begins with printBattle, which gets the result of getRandomMonsters() and then the party.';

/** Watches one battle. */
export class Referee implements Listener {
  /** The first foul is kept here, because the student's code may catch the error that stops the battle. */
  foul: Foul | undefined;
  readonly #game: Game;
  readonly #rule: Rule | undefined;
  readonly #knights: Fighter[];
  /** This has what every knight had at the start, whether he is active or not. */
  readonly #before: readonly { knight: Knight; fortune: Fortune | undefined; xp: number }[];
  /** These are the monsters from the latest call of `getRandomMonsters`. */
  #monsters: Fighter[] = [];
  /** The ledger is opened by `printBattle`. */
  #ledger: Ledger | undefined;
  /** The view must be told next that this fighter has fallen. */
  #falling: Fighter | undefined;

  /** With a `rule`, the referee ignores a minor breach of any other rule. */
  constructor(game: Game, rule?: Rule) {
    this.#game = game;
    this.#rule = rule;
    this.#knights = fightersOf(game.data.getActiveKnights(), true);
    this.#before = game.data
      .getKnights()
      .map((knight) => ({ knight, fortune: knight.getActiveFortune(), xp: knight.getXP() }));
  }

  get attacks(): readonly Attack[] {
    return this.#ledger?.attacks ?? [];
  }

  /** Calls `runBattle`, and returns its result. If the battle breaks a rule, this sets `foul` and throws. */
  watch(runBattle: () => unknown): unknown {
    const result = this.#game.listen(this, runBattle);
    const ledger = this.#ledgerBefore('the end of runBattle');
    this.#judge(judgeResult(ledger, result));
    for (const fighter of ledger.fighters)
      if (fighter.stands && this.#isInBattle(fighter)) this.#judge(judgeHealth(fighter, 'Do not heal a winner.'));
    this.#judgeSpoils(ledger);
    return result;
  }

  drew(count: unknown, monsters: unknown): void {
    if (this.#ledger) return;
    if (count !== undefined) {
      const text = `expected getRandomMonsters(), got getRandomMonsters(${label(count)}).`;
      this.#judge({ rule: 'opening', text, why: 'With no count, the data draws the number.', isMinor: true });
    }
    this.#monsters = fightersOf(monsters as Mob[], false);
  }

  told(method: keyof GameView, values: unknown[]): void {
    if (method === 'printAttack') this.#attack(values);
    else if (method === 'printFallen') this.#fall(values[0]);
    else if (method === 'printBattle') this.#ledger ??= this.#open(values);
    else if (method === 'askToContinue' || method === 'printDefeated') {
      const text = `expected no call of ${method}, got one.`;
      this.#judge({ rule: 'result', text, why: "That call is the controller's job.", isMinor: true });
    }
  }

  #open([monsters, knights]: unknown[]): Ledger {
    const compare = (side: string, got: unknown, fighters: readonly Fighter[], isMinor: boolean): void => {
      const should = fighters.map(({ mob }) => mob);
      if (hasMembers(got, should)) return;
      this.#judge({
        rule: 'opening',
        text: `for the ${side} of printBattle, ${difference(got, should)}`,
        why: OPENING,
        isMinor,
      });
    };
    if (this.#monsters.length === 0)
      this.#stop({
        rule: 'opening',
        text: 'expected a call of getRandomMonsters(), got printBattle first.',
        why: OPENING,
      });
    compare('monsters', monsters, this.#monsters, false);
    compare('knights', knights, this.#knights, true);
    return new Ledger([...this.#knights, ...this.#monsters]);
  }

  #attack(values: unknown[]): void {
    // This method runs thousands of times, so it leaves out the calls that would find nothing wrong.
    const ledger = this.#ledger && !this.#falling ? this.#ledger : this.#ledgerBefore('printAttack');
    const attacker = ledger.byMob.get(values[0]);
    const defender = ledger.byMob.get(values[1]);
    const damage = values[2] as number;
    if (!attacker || !defender) {
      const text = `expected an attack within this battle, got printAttack(${values.map(label).join(', ')}).`;
      this.#stop({
        rule: 'round',
        text,
        why: 'Use the fighters that printBattle got. Each call of getRandomMonsters() makes new ones.',
      });
    }
    const attack = { attacker, defender, damage, falls: damage > 0 && defender.hp <= damage };
    const breach = judgeTurn(ledger, attack) ?? judgeRolls(attack);
    if (breach) this.#judge(breach);
    ledger.record(attack);
    if (attack.falls) this.#falling = defender;
    if (ledger.attacks.length === MOST_ATTACKS)
      this.#stop({ rule: 'hit', text: 'expected the battle to end, got more attacks.', why: 'Too few of them hit.' });
  }

  #fall(mob: unknown): void {
    const falling = this.#falling;
    this.#falling = undefined;
    const ledger = this.#ledgerBefore('printFallen');
    if (!falling || falling.mob !== mob) this.#stop(wrongFall(ledger, mob, falling));
  }

  /** Returns the ledger. Stops the battle if the view should have been told of its start, or of a fall, before `next`. */
  #ledgerBefore(next: string): Ledger {
    if (!this.#ledger)
      this.#stop({ rule: 'opening', text: `expected a call of printBattle, got ${next} first.`, why: OPENING });
    const fallen = this.#falling;
    if (fallen) {
      this.#falling = undefined;
      if (fallen.mob.getHP() > 0 && this.#isInBattle(fallen)) this.#judge(judgeHealth(fallen));
      this.#judge(missingFall(fallen, next));
    }
    return this.#ledger;
  }

  #judgeSpoils(ledger: Ledger): void {
    const breach = (text: string, why: string): void => this.#judge({ rule: 'spoils', text, why, isMinor: true });
    const party = this.#game.data.getActiveKnights();
    const standing = ledger.standing(true).map(({ mob }) => mob);
    if (!hasMembers(party, standing))
      breach(
        `for the party, ${difference(party, standing)}`,
        'Call removeActive for each knight who falls, and for no other.',
      );
    const falls = ledger.attacks.filter((attack) => attack.falls);
    for (const { knight, fortune, xp } of this.#before) {
      const fighter = ledger.byMob.get(knight);
      const should = fighter ? xpAfter(fighter, falls) : xp;
      if (knight.getXP() !== should) {
        const why = 'Each monster that falls gives 1 XP to every knight who is in the party at that moment.';
        breach(
          `expected ${label(knight)}, who began with ${xp} XP, to end with ${should}, got ${knight.getXP()}.`,
          why,
        );
      }
      const now = knight.getActiveFortune();
      if (now !== fortune)
        breach(`for ${label(knight)}'s fortune, ${difference(now, fortune)}`, 'A battle changes no fortune.');
    }
  }

  /** A knight is healed when he leaves the party, so his health then says nothing about the battle. */
  #isInBattle({ mob, isKnight }: Fighter): boolean {
    return !isKnight || this.#game.data.getActiveKnights().includes(mob as Knight);
  }

  #judge(breach: Breach | undefined): void {
    if (breach && (!breach.isMinor || breach.rule === (this.#rule ?? breach.rule))) this.#stop(breach);
  }

  #stop({ rule, text, why, attack, stray }: Breach): never {
    const ledger = this.#ledger;
    const { attacks } = this;
    const last = attacks.at(-1);
    const foes = ledger ? ` against ${namesOf(this.#monsters)}` : '';
    const after = last ? `, after attack ${attacks.length} ("${describeAttack(last)}")` : '';
    const when = `with ${namesOf(this.#knights)}${foes}${attack ? `, at attack ${attacks.length + 1}` : after}`;
    const isShown = (fighter: Fighter): boolean =>
      [attack?.attacker, attack?.defender, stray].includes(fighter) ||
      (fighter.isKnight ? this.#isInBattle(fighter) : fighter.stands);
    const caption = text.charAt(0).toUpperCase() + text.slice(1);
    const scene = (): Scene | undefined => ledger && sceneOf(ledger, caption, ledger.fighters.filter(isShown));
    this.foul ??= { rule, when, text: `${text} ${why}`, scene };
    throw new Error('The referee stopped the battle.');
  }
}

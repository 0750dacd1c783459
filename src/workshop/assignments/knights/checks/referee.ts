// The student may draw his random numbers in any order, so no check can say what a battle's dice will show. Instead,
// the referee listens to what the view is told, keeps its own record, and asks whether each thing is possible.

import type { Scene } from '../../../scene.js';
import type { GameView } from '../model/game-view.js';
import type { Knight } from '../model/knight.js';
import type { Mob } from '../model/mob.js';
import { difference, hasMembers, label } from './compare.js';
import { FACES } from './dice.js';
import type { Game, Listener } from './game.js';
import { type Attack, describeAttack, Fighter, sceneOf, xpAfter } from './ledger.js';

/** Each rule has a check of its own. */
export type Rule = 'opening' | 'hit' | 'damage' | 'fall' | 'result' | 'round' | 'spoils';

/** The referee throws this to stop a battle. `when` and `text` are the two halves of the message. */
export class Foul {
  constructor(
    readonly rule: Rule,
    readonly when: string,
    readonly text: string,
    readonly scene: () => Scene | undefined,
  ) {}
}

/** No battle in the checks lasts nearly this long, if it follows the rules. */
const MOST_ATTACKS = 600;

const namesOf = (fighters: readonly Fighter[], word = 'and'): string =>
  fighters.map(({ name }) => name).join(` ${word} `);

/** Watches one battle. */
export class Referee implements Listener {
  readonly attacks: Attack[] = [];
  readonly #game: Game;
  readonly #rule: Rule | undefined;
  readonly #knights: Fighter[];
  #monsters: Fighter[] = [];
  readonly #fighters = new Map<unknown, Fighter>();
  /** These are the monsters of each call of `getRandomMonsters()`. */
  readonly #draws: Mob[][] = [];
  /** These fighters of one side have not yet attacked in this round. */
  #due: Fighter[];
  /** The view must be told next that this fighter has fallen. */
  #falling: Fighter | undefined;
  /** These are the fortune and the XP of every knight at the start, whether he is active or not. */
  readonly #before;

  /** With a `rule`, a breach of another rule is ignored if the battle can still be followed. */
  constructor(game: Game, rule?: Rule) {
    this.#game = game;
    this.#rule = rule;
    this.#knights = game.data.getActiveKnights().map((knight) => new Fighter(knight, knight.getName(), true));
    this.#due = this.#knights;
    this.#before = game.data
      .getKnights()
      .map((knight) => ({ knight, fortune: knight.getActiveFortune(), xp: knight.getXP() }));
  }

  /** Calls `runBattle`, and returns its result. Throws a Foul if the battle breaks a rule. */
  watch(runBattle: () => unknown): unknown {
    const result = this.#game.listen(this, runBattle);
    this.#finish(result);
    return result;
  }

  drew(count: unknown, monsters: unknown): void {
    if (count !== undefined)
      this.#breach(
        'opening',
        `expected getRandomMonsters() with no count, got getRandomMonsters(${label(count)}). The data draws the number.`,
      );
    this.#draws.push([...(monsters as Mob[])]);
  }

  told(method: keyof GameView, values: unknown[]): void {
    if (method === 'printAttack') this.#attack(values[0], values[1], values[2] as number);
    else if (method === 'printFallen') this.#fall(values[0]);
    else if (method === 'printBattle' && this.#monsters.length === 0) this.#open(values[0], values[1]);
    else if (method === 'askToContinue' || method === 'printDefeated')
      this.#breach('result', `expected no call of ${method}, got one. That call is the controller's job.`);
  }

  #open(monsters: unknown, knights: unknown): void {
    const drawn = this.#draws.find((draw) => hasMembers(monsters, draw));
    const party = this.#knights.map(({ mob }) => mob);
    const why = 'printBattle gets the monsters that getRandomMonsters() returned, and then the active knights.';
    const [last] = this.#draws.slice(-1);
    if (!last) this.#stop('opening', `expected a call of getRandomMonsters() before printBattle, got none. ${why}`);
    if (!drawn) this.#stop('opening', `for the monsters of printBattle, ${difference(monsters, last)} ${why}`);
    if (!hasMembers(knights, party))
      this.#breach('opening', `for the knights of printBattle, ${difference(knights, party)} ${why}`);
    const names = drawn.map((mob) => mob.getName());
    this.#monsters = drawn.map((mob, index) => {
      const hasTwin = names.filter((name) => name === names[index]).length > 1;
      return new Fighter(mob, `${names[index]}${hasTwin ? ` ${index + 1}` : ''}`, false);
    });
    for (const fighter of [...this.#knights, ...this.#monsters]) this.#fighters.set(fighter.mob, fighter);
  }

  #attack(attackerMob: unknown, defenderMob: unknown, damage: number): void {
    this.#settle('printAttack');
    const attacker = this.#fighters.get(attackerMob);
    const defender = this.#fighters.get(defenderMob);
    if (!attacker || !defender) {
      const why = 'Both fighters must be among those that printBattle was given.';
      this.#stop(
        'round',
        `expected an attack within this battle, got printAttack(${label(attackerMob)}, ${label(defenderMob)}, ${label(damage)}). ${why}`,
      );
    }
    const attack = { attacker, defender, damage, falls: damage > 0 && defender.hp <= damage };
    this.#judgeTurn(attack);
    this.#judgeRolls(attack);
    this.attacks.push(attack);
    defender.hp -= damage;
    if (attack.falls) {
      defender.stands = false;
      this.#falling = defender;
    }
    this.#due = this.#due.filter((fighter) => fighter !== attacker);
    if (this.#due.length === 0) this.#due = this.#standing(!attacker.isKnight);
    if (this.attacks.length === MOST_ATTACKS)
      this.#stop('hit', 'expected the battle to end, got attack after attack. Too few of the attacks hit.');
  }

  #judgeTurn(attack: Attack): void {
    const { attacker, defender } = attack;
    if (defender.stands && defender.isKnight !== attacker.isKnight && this.#due.includes(attacker)) return;
    const got = `got "${describeAttack(attack)}"`;
    const winner = this.#winner();
    if (winner !== undefined) {
      const why = `No ${winner ? 'monster' : 'knight'} stands, so nobody attacks again. Take a fallen fighter out of ${winner ? 'your list' : 'the party'} at once.`;
      this.#stop('result', `expected runBattle to return ${winner}, ${got}. ${why}`, attack);
    }
    if (!this.#due.includes(attacker)) {
      const why = attacker.stands
        ? 'In a round, each knight attacks once, and then each monster does.'
        : `${attacker.name} has fallen.`;
      this.#stop('round', `expected an attack by ${namesOf(this.#due, 'or')}, ${got}. ${why}`, attack);
    }
    const why = defender.stands ? 'A fighter attacks the other side.' : `${defender.name} has fallen already.`;
    this.#stop(
      'round',
      `expected an attack on ${namesOf(this.#standing(!attacker.isKnight), 'or')}, ${got}. ${why}`,
      attack,
    );
  }

  #judgeRolls(attack: Attack): void {
    const { attacker, defender, damage } = attack;
    if (!Number.isInteger(damage) || damage < 0 || damage > FACES[attacker.die]) {
      const text = `expected a damage from 1 to ${FACES[attacker.die]}, or 0 for a miss, got "${describeAttack(attack)}". A hit deals one roll of the attacker's die, which is a ${attacker.die}.`;
      this.#stop('damage', text, attack);
    }
    // A hit is possible if the best roll hits, and a miss is possible if the worst roll misses.
    const d20 = damage > 0 ? 20 : 1;
    if (d20 + attacker.hit > defender.armor !== damage > 0) {
      const sum = `Even a D20 of ${d20}, plus the hit modifier of ${attacker.hit}, is ${d20 + attacker.hit}.`;
      const rule = `That is ${damage > 0 ? 'not ' : ''}greater than the armor of ${defender.armor}.`;
      this.#breach(
        'hit',
        `expected a ${damage > 0 ? 'miss' : 'hit'}, got "${describeAttack(attack)}". ${sum} ${rule}`,
        attack,
      );
    }
    // The student may tell the view before or after he deals the damage.
    const hp = defender.mob.getHP();
    if (hp !== defender.hp && hp !== defender.hp - damage) this.#wrongHealth(defender, attack);
  }

  #wrongHealth(fighter: Fighter, attack?: Attack): never {
    const told = attack ? `at "${describeAttack(attack)}", ` : '';
    const why = 'addDamage must get the same number as printAttack, once for each hit, and a battle heals no winner.';
    if (attack) this.attacks.push(attack);
    const text = `${told}expected ${fighter.name} to have ${fighter.hp - (attack?.damage ?? 0)} health, got ${fighter.mob.getHP()}. ${why}`;
    return this.#stop('damage', text, undefined, attack ? -1 : 0);
  }

  #fall(mob: unknown): void {
    const [fighter, falling] = [this.#fighters.get(mob), this.#falling];
    this.#falling = undefined;
    if (fighter && fighter === falling) return;
    const got = `got printFallen(${fighter?.name ?? label(mob)})`;
    if (falling) this.#stop('fall', `expected printFallen(${falling.name}), ${got}. It is the defender who falls.`);
    const why = fighter?.stands
      ? `By the attacks that the view was told of, ${fighter.name} has ${fighter.hp} health. Only a hit that leaves 0 or less causes a fall.`
      : 'A fighter of this battle falls once, straight after the hit.';
    this.#stop('fall', `expected nobody to fall, ${got}. ${why}`);
  }

  /** Fails if the view should have been told of the battle, or of a fall, before `next`. */
  #settle(next: string): void {
    if (this.#monsters.length === 0)
      this.#stop(
        'opening',
        `expected a call of printBattle, got ${next} first. Every battle begins by showing both sides.`,
      );
    const fallen = this.#falling;
    if (!fallen) return;
    this.#falling = undefined;
    const hp = fallen.mob.getHP();
    if (hp > 0 && (!fallen.isKnight || this.#isActive(fallen))) this.#wrongHealth(fallen);
    const text = `expected printFallen(${fallen.name}), got ${next} first. The hit left ${fallen.name} at ${fallen.hp} health, and a fighter falls at 0 or less.`;
    // At exactly 0, the student's engine probably thinks that the fighter still stands.
    if (fallen.hp === 0) this.#stop('fall', text);
    this.#breach('fall', text);
  }

  #finish(result: unknown): void {
    this.#settle('the end of runBattle');
    const winner = this.#winner();
    if (winner === undefined) {
      const sides = `${namesOf(this.#standing(true))} and ${namesOf(this.#standing(false))}`;
      this.#stop(
        'result',
        `expected another attack, but runBattle returned ${label(result)}. ${sides} still stand, and a fighter stands until a hit makes him fall.`,
      );
    }
    if (result !== winner)
      this.#breach(
        'result',
        `expected runBattle to return ${winner}, got ${label(result)}. No ${winner ? 'monster' : 'knight'} stands.`,
      );
    for (const fighter of this.#standing(winner))
      if (fighter.isKnight && this.#isActive(fighter) && fighter.mob.getHP() !== fighter.hp) this.#wrongHealth(fighter);
    const party = this.#game.data.getActiveKnights();
    const standing = this.#standing(true).map(({ mob }) => mob);
    if (!hasMembers(party, standing))
      this.#breach(
        'spoils',
        `for the party afterwards, ${difference(party, standing)} Call removeActive for each knight who falls, and for no other.`,
      );
    for (const { knight, fortune, xp } of this.#before) {
      const fighter = this.#fighters.get(knight);
      const should = fighter ? xpAfter(fighter, this.attacks) : xp;
      if (knight.getXP() !== should)
        this.#breach(
          'spoils',
          `expected ${label(knight)}'s XP to go from ${xp} to ${should}, got ${knight.getXP()}. Each monster that falls gives 1 XP to every knight who is in the party at that moment.`,
        );
      if (knight.getActiveFortune() !== fortune)
        this.#breach(
          'spoils',
          `for ${label(knight)}'s fortune, ${difference(knight.getActiveFortune(), fortune)} A battle changes no fortune.`,
        );
    }
  }

  #standing(knights: boolean): Fighter[] {
    return (knights ? this.#knights : this.#monsters).filter(({ stands }) => stands);
  }

  #isActive({ mob }: Fighter): boolean {
    return this.#game.data.getActiveKnights().includes(mob as Knight);
  }

  /** Returns what `runBattle` should return now, or undefined if the battle goes on. */
  #winner(): boolean | undefined {
    return this.#standing(false).length === 0 || (this.#standing(true).length === 0 ? false : undefined);
  }

  /** Reports a breach after which the battle can still be followed. */
  #breach(rule: Rule, text: string, attack?: Attack): void {
    if (rule === (this.#rule ?? rule)) this.#stop(rule, text, attack);
  }

  /** Stops the battle. `attack` is an attack that should not have been made. */
  #stop(rule: Rule, text: string, attack?: Attack, back = 0): never {
    const fighters = [...this.#knights, ...this.#monsters];
    const foes = this.#monsters.length > 0 ? ` against ${namesOf(this.#monsters)}` : '';
    const count = this.attacks.length + back;
    const last = this.attacks[count - 1];
    const when = `with ${namesOf(this.#knights)}${foes}${last ? `, after attack ${count} ("${describeAttack(last)}")` : ''}`;
    const isShown = (fighter: Fighter): boolean =>
      fighter === attack?.attacker ||
      fighter === attack?.defender ||
      (fighter.isKnight
        ? this.#isActive(fighter)
        : fighter.stands || (rule !== 'spoils' && rule !== 'result' && fighter === last?.defender));
    const caption = `${text.charAt(0).toUpperCase()}${text.slice(1, 299)}`;
    throw new Foul(rule, when, text, () =>
      foes ? sceneOf(fighters, this.attacks, { caption, yours: fighters.filter(isShown) }) : undefined,
    );
  }
}

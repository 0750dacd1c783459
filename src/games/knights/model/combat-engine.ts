// This folder holds what every game with knights shares: the fighters (`Mob`, `Knight`), their cards (`Fortune`), the
// roster (`GameData`), and the rules of a battle, which are in this file. The classic rules, the campaign and the
// Expedition each decide which battles are fought, and all of them leave the fighting to `CombatEngine`.
import { checkArgument, checkOptions } from '../../../core/arguments.js';
import type { Dice } from '../../../core/dice.js';
import { hittingFaces, SIDES } from './attributes.js';
import type { AttackEvent, BattleEvent, BattleResult } from './events.js';
import type { Knight } from './knight.js';
import { Mob } from './mob.js';

export const MAX_ROUNDS = 1000;

/** A Targeting function chooses the monster that a knight attacks. If it returns undefined, the target is random. */
export type Targeting = (standing: readonly Mob[], knight: Knight) => Mob | undefined;

/** CombatOptions say how a battle differs from the classic rules. */
export interface CombatOptions {
  /** A roll of this or more on the 20-sided die always hits. With this option, a battle never ends in a draw. */
  readonly sureHit?: number;
  /** Defeating a monster gives XP unless this is false. */
  readonly xp?: boolean;
  /** To continue an earlier battle, pass the number of rounds that were already fought. */
  readonly rounds?: number;
}

/** A Blow is one attack, before the dice are rolled for it. */
export interface Blow {
  readonly attacker: Mob;
  readonly defender: Mob;
  /** The modifier is added to the attacker's roll of the 20-sided die. The total must be above `armor` to hit. */
  modifier: number;
  armor: number;
  /** The bonus is added to the damage of a hit. A hit always deals at least 1. */
  bonus: number;
}

/**
 * A CombatEngine runs one battle between knights and monsters. It changes their health, and returns the events.
 *
 * @example
 * ```js
 * import { Dice } from 'underhall';
 * import { CombatEngine, CSVGameData } from 'underhall/knights';
 *
 * const { knights, monsters } = CSVGameData.parse();
 * const battle = new CombatEngine(knights.slice(0, 2), [monsters[0].copy()], Dice.fromSeed('oak'));
 * battle.fight();
 * console.log(battle.result); // victory
 * ```
 */
export class CombatEngine {
  readonly knights: readonly Knight[];
  readonly monsters: readonly Mob[];
  readonly #dice: Dice;
  readonly #sureHit: number | undefined;
  readonly #givesXp: boolean;
  #rounds: number;

  constructor(knights: readonly Knight[], monsters: readonly Mob[], dice: Dice, options: CombatOptions = {}) {
    checkArgument(
      [...knights, ...monsters].every(
        (fighter, index, all) => fighter instanceof Mob && all.indexOf(fighter) === index,
      ),
      'A battle takes an array of Knights and an array of Mobs, each of them once. Use copy() for two of a kind.',
    );
    checkOptions(options, '{ sureHit: 18 }');
    checkArgument((options.sureHit ?? 20) <= 20, 'sureHit must be a roll of the D20, so at most 20.');
    this.knights = knights;
    this.monsters = monsters;
    this.#dice = dice;
    this.#sureHit = options.sureHit;
    this.#givesXp = options.xp ?? true;
    this.#rounds = options.rounds ?? 0;
  }

  get rounds(): number {
    return this.#rounds;
  }

  /** Returns how the battle ended, or undefined if the battle is not over. */
  get result(): BattleResult | undefined {
    const [knights, monsters] = [standing(this.knights), standing(this.monsters)];
    if (monsters.length === 0) return 'victory';
    if (knights.length === 0) return 'defeat';
    if (this.#sureHit !== undefined) return undefined;
    const deadlock = !canHit(knights, monsters) && !canHit(monsters, knights);
    return deadlock || this.#rounds >= MAX_ROUNDS ? 'stand-off' : undefined;
  }

  /** Fights to the end, and returns all of the battle's events. */
  fight(targeting?: Targeting): BattleEvent[] {
    const events = [this.lineUp()];
    while (!this.result) events.push(...this.playRound(targeting));
    return [...events, { type: 'battle-ended', result: this.result, rounds: this.#rounds }];
  }

  /** Returns the event that shows both sides as they are now. */
  lineUp(): BattleEvent {
    const knights = this.knights.map((knight) => knight.observe());
    return { type: 'battle', knights, monsters: this.monsters.map((monster) => monster.observe()) };
  }

  /** Plays one round. Each knight who has health attacks, in order, and then each monster that has health attacks. */
  playRound(targeting?: Targeting): BattleEvent[] {
    this.#rounds++;
    const events: BattleEvent[] = [];
    for (const knight of this.knights) {
      if (knight.standing) for (const event of this.takeTurn(knight, this.monsters, targeting)) events.push(event);
    }
    for (const monster of this.monsters) {
      if (monster.standing) for (const event of this.takeTurn(monster, this.knights)) events.push(event);
    }
    return events;
  }

  /** Plays one fighter's turn: the fighter attacks one opponent who still has health. */
  protected takeTurn(fighter: Mob, opponents: readonly Mob[], targeting?: Targeting): BattleEvent[] {
    const foes = standing(opponents);
    if (foes.length === 0) return [];
    const chosen = targeting?.(foes, fighter as Knight);
    checkArgument(!chosen || foes.includes(chosen), 'Targeting must return one of the standing monsters, or nothing.');
    return this.strike(fighter, chosen ?? this.#dice.pick(foes));
  }

  /** Makes one attack. If it defeats a monster, every knight with health gains 1 XP, unless XP is turned off. */
  protected strike(attacker: Mob, defender: Mob): BattleEvent[] {
    const blow = { attacker, defender, modifier: attacker.hitModifier, armor: defender.armor, bonus: 0 };
    const { roll, damage } = this.rollFor(blow);
    defender.addDamage(damage);

    const by = this.monsters.includes(attacker) ? 'monster' : 'knight';
    const round = this.#rounds;
    const knight = ((by === 'knight' ? attacker : defender) as Knight).id;
    const monster = this.monsters.indexOf(by === 'knight' ? defender : attacker);
    const { modifier, armor } = blow;
    const { hp } = defender;
    const attack: AttackEvent = { type: 'attack', by, round, knight, monster, roll, modifier, armor, damage, hp };
    if (defender.standing) return [attack];
    if (by === 'monster') return [attack, { type: 'knight-fell', round, knight, monster }];
    const rewarded = this.#givesXp ? standing(this.knights) : [];
    for (const each of rewarded) each.addXp(1);
    return [attack, { type: 'monster-fell', round, knight, monster, rewarded: rewarded.map(({ id }) => id) }];
  }

  /** Rolls one attack. It hits if a 20-sided die plus `modifier` is above `armor`. A hit then rolls the damage die. */
  protected rollFor({ attacker, modifier, armor, bonus }: Blow): { roll: number; damage: number } {
    const roll = this.#dice.between(1, 20);
    const hits = roll + modifier > armor || (this.#sureHit !== undefined && roll >= this.#sureHit);
    return { roll, damage: hits ? Math.max(1, this.#dice.between(1, SIDES[attacker.damageDie]) + bonus) : 0 };
  }
}

function standing<T extends Mob>(side: readonly T[]): T[] {
  return side.filter((fighter) => fighter.standing);
}

function canHit(attackers: readonly Mob[], defenders: readonly Mob[]): boolean {
  return attackers.some(({ hitModifier }) => defenders.some(({ armor }) => hittingFaces(hitModifier, armor) > 0));
}

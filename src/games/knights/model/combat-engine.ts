import { checkArgument, checkOptions } from '../../../core/arguments.js';
import type { Dice } from '../../../core/dice.js';
import { hittingFaces, SIDES } from './attributes.js';
import type { AttackEvent, BattleEvent, BattleResult } from './events.js';
import { Knight } from './knight.js';
import { Mob } from './mob.js';

export const MAX_ROUNDS = 1000;

/** Chooses the monster that a knight attacks. If it returns nothing, the dice choose. */
export type Targeting = (standing: readonly Mob[], knight: Knight) => Mob | undefined;

/** Where a battle departs from the classic rules. */
export interface CombatOptions {
  /** The least D20 roll that hits whatever the armor. With one, every battle ends, so there are no stand-offs. */
  readonly sureHit?: number;
  /** Whether a fallen monster gives XP. It does unless this is false. */
  readonly xp?: boolean;
  /** The rounds already fought, for a battle that is taken up again. */
  readonly rounds?: number;
}

/** One battle between a party and some monsters. It wounds them as it goes, and knows no view. */
export class CombatEngine {
  readonly knights: readonly Knight[];
  readonly monsters: readonly Mob[];
  readonly #dice: Dice;
  readonly #sureHit: number | undefined;
  readonly #givesXp: boolean;
  #rounds: number;

  constructor(knights: readonly Knight[], monsters: readonly Mob[], dice: Dice, options: CombatOptions = {}) {
    checkSides(knights, monsters);
    checkArgument(typeof dice?.between === 'function', "A battle needs dice, such as Dice.fromSeed('oak').");
    checkCombatOptions(options);
    this.knights = knights;
    this.monsters = monsters;
    this.#dice = dice;
    this.#sureHit = options.sureHit;
    this.#givesXp = options.xp ?? true;
    this.#rounds = options.rounds ?? 0;
  }

  /** The rounds fought so far. */
  get rounds(): number {
    return this.#rounds;
  }

  /** How the battle ended, or nothing while it goes on. */
  get result(): BattleResult | undefined {
    const [knights, monsters] = [standing(this.knights), standing(this.monsters)];
    if (monsters.length === 0) return 'victory';
    if (knights.length === 0) return 'defeat';
    if (this.#sureHit !== undefined) return undefined;
    const deadlock = !canHit(knights, monsters) && !canHit(monsters, knights);
    return deadlock || this.#rounds >= MAX_ROUNDS ? 'stand-off' : undefined;
  }

  /** Fights to the end, and tells all of it from the line-up on. */
  fight(targeting?: Targeting): BattleEvent[] {
    const events = [this.lineUp()];
    for (;;) {
      const { result } = this;
      if (result) return [...events, { type: 'battle-ended', result, rounds: this.#rounds }];
      events.push(...this.playRound(targeting));
    }
  }

  /** Both sides as they stand. */
  lineUp(): BattleEvent {
    const knights = this.knights.map((knight) => knight.observe());
    return { type: 'battle', knights, monsters: this.monsters.map((monster) => monster.observe()) };
  }

  /** Each standing knight attacks, in party order; then each standing monster. */
  playRound(targeting?: Targeting): BattleEvent[] {
    this.#rounds++;
    const events: BattleEvent[] = [];
    for (const knight of standing(this.knights)) {
      const foes = standing(this.monsters);
      if (foes.length === 0) break;
      const chosen = targeting?.(foes, knight);
      checkArgument(
        !chosen || foes.includes(chosen),
        'Targeting must return one of the standing monsters, or nothing.',
      );
      events.push(...this.#knightAttacks(knight, chosen ?? this.#dice.pick(foes)));
    }
    for (const monster of standing(this.monsters)) {
      const foes = standing(this.knights);
      if (foes.length > 0) events.push(...this.#monsterAttacks(monster, this.#dice.pick(foes)));
    }
    return events;
  }

  #knightAttacks(knight: Knight, monster: Mob): BattleEvent[] {
    const attack = this.#attack('knight', knight, monster);
    if (monster.standing) return [attack];
    const witnesses = this.#givesXp ? standing(this.knights) : [];
    for (const witness of witnesses) witness.addXp(1);
    return [attack, { type: 'monster-fell', ...this.#pair(knight, monster), rewarded: witnesses.map(({ id }) => id) }];
  }

  #monsterAttacks(monster: Mob, knight: Knight): BattleEvent[] {
    const attack = this.#attack('monster', knight, monster);
    return knight.standing ? [attack] : [attack, { type: 'knight-fell', ...this.#pair(knight, monster) }];
  }

  #attack(by: AttackEvent['by'], knight: Knight, monster: Mob): AttackEvent {
    const [attacker, defender] = by === 'knight' ? [knight, monster] : [monster, knight];
    const { hitModifier: modifier, damageDie } = attacker;
    const { armor } = defender;
    const roll = this.#dice.between(1, 20);
    const hits = roll + modifier > armor || (this.#sureHit !== undefined && roll >= this.#sureHit);
    const damage = hits ? this.#dice.between(1, SIDES[damageDie]) : 0;
    defender.addDamage(damage);
    return { type: 'attack', by, ...this.#pair(knight, monster), roll, modifier, armor, damage, hp: defender.hp };
  }

  #pair(knight: Knight, monster: Mob): { round: number; knight: number; monster: number } {
    return { round: this.#rounds, knight: knight.id, monster: this.monsters.indexOf(monster) };
  }
}

/** A record or a view is never `standing`, so its side would lose without a blow. */
function checkSides(knights: readonly Knight[], monsters: readonly Mob[]): void {
  const isSide = (side: readonly Mob[], kind: typeof Mob | typeof Knight): boolean =>
    Array.isArray(side) && side.every((fighter, index) => fighter instanceof kind && side.indexOf(fighter) === index);
  checkArgument(
    isSide(knights, Knight) && isSide(monsters, Mob),
    'A battle takes an array of Knights and an array of Mobs, each of them once. Use copy() for two of a kind.',
  );
}

function checkCombatOptions(options: CombatOptions): void {
  checkOptions(options, '{ sureHit: 18 }');
  const { sureHit = 20, rounds = 0 } = options;
  // With no stand-offs, a sure hit that is never rolled could make a battle endless.
  checkArgument(Number.isFinite(sureHit) && sureHit <= 20, 'sureHit must be a roll of the D20, so at most 20.');
  checkArgument(Number.isInteger(rounds) && rounds >= 0, 'rounds must be a whole number, 0 or more.');
}

function standing<T extends Mob>(side: readonly T[]): T[] {
  return side.filter((fighter) => fighter.standing);
}

function canHit(attackers: readonly Mob[], defenders: readonly Mob[]): boolean {
  return attackers.some(({ hitModifier }) => defenders.some(({ armor }) => hittingFaces(hitModifier, armor) > 0));
}

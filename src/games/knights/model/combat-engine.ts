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

/** One attack, before it is rolled. */
export interface Blow {
  readonly attacker: Mob;
  readonly defender: Mob;
  /** Added to the D20. */
  modifier: number;
  armor: number;
  /** Added to the damage of a hit, which is never less than 1. */
  bonus: number;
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
    for (const knight of standing(this.knights)) events.push(...this.takeTurn(knight, this.monsters, targeting));
    for (const monster of standing(this.monsters)) events.push(...this.takeTurn(monster, this.knights));
    return events;
  }

  /** What one fighter does in a round: one attack. */
  protected takeTurn(fighter: Mob, opponents: readonly Mob[], targeting?: Targeting): BattleEvent[] {
    const foes = standing(opponents);
    if (foes.length === 0) return [];
    const chosen = targeting?.(foes, fighter as Knight);
    checkArgument(!chosen || foes.includes(chosen), 'Targeting must return one of the standing monsters, or nothing.');
    return this.strike(fighter, chosen ?? this.#dice.pick(foes));
  }

  /** One attack, and the fall that it may cause. */
  protected strike(attacker: Mob, defender: Mob): BattleEvent[] {
    const blow = { attacker, defender, modifier: attacker.hitModifier, armor: defender.armor, bonus: 0 };
    const { roll, damage } = this.rollFor(blow);
    defender.addDamage(damage);
    const by = this.knights.includes(attacker as Knight) ? 'knight' : 'monster';
    const [knight, monster] = by === 'knight' ? [attacker, defender] : [defender, attacker];
    const [round, id, place] = [this.#rounds, (knight as Knight).id, this.monsters.indexOf(monster)];
    const { modifier, armor } = blow;
    const attack: AttackEvent = {
      type: 'attack',
      by,
      round,
      knight: id,
      monster: place,
      roll,
      modifier,
      armor,
      damage,
      hp: defender.hp,
    };
    if (defender.standing) return [attack];
    const pair = { round, knight: id, monster: place };
    if (by === 'monster') return [attack, { type: 'knight-fell', ...pair }];
    const witnesses = this.#givesXp ? standing(this.knights) : [];
    for (const witness of witnesses) witness.addXp(1);
    return [attack, { type: 'monster-fell', ...pair, rewarded: witnesses.map(({ id }) => id) }];
  }

  /** Rolls a blow. A subclass may change its figures first. */
  protected rollFor({ attacker, modifier, armor, bonus }: Blow): { roll: number; damage: number } {
    const roll = this.#dice.between(1, 20);
    const hits = roll + modifier > armor || (this.#sureHit !== undefined && roll >= this.#sureHit);
    return { roll, damage: hits ? Math.max(1, this.#dice.between(1, SIDES[attacker.damageDie]) + bonus) : 0 };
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

// The Expedition uses the battles of Knights, but each side stands in a line, and fighters have traits. A trait
// (trait.ts) is a small rule of one fighter. `LineBattle` extends `CombatEngine`, and calls the traits at each step.
import type { Dice } from '../../core/dice.js';
import { SURE_HIT } from '../../games/knights/model/attributes.js';
import { type Blow, CombatEngine } from '../../games/knights/model/combat-engine.js';
import type { BattleEvent, BattleResult } from '../../games/knights/model/events.js';
import type { Mob } from '../../games/knights/model/mob.js';
import { Companion, type Fighter, type Foe } from './fighters.js';
import { ABOUT_TURN, TURNING_ROUND } from './lords.js';
import type { Stance, Trait } from './trait.js';
import type { TraitBook } from './trait-book.js';

/** Two sides that both heal could fight for ever, so the knights lose a battle that reaches this round. */
const LAST_ROUND = 100;

/** In a LineBattle, each fighter attacks the enemy at the front of the line, unless a trait picks another target. */
export class LineBattle extends CombatEngine {
  declare readonly knights: readonly Companion[];
  declare readonly monsters: readonly Foe[];
  /** Traits have added this much oil to the lantern. The number is negative if they removed more than they added. */
  oil = 0;
  /** This lists the traits that have an `onBlow` method, for the fighters who still have health. */
  #blowTraits: { trait: Trait; stance: Stance }[] = [];
  /** This maps each fighter to the latest round in which the fighter answered an attack with a counterattack. */
  readonly #struckBack = new Map<Mob, number>();
  #eventsOfTurn: BattleEvent[] = [];
  #isReversed = false;
  readonly #seesEveryFall: boolean;

  constructor(knights: readonly Companion[], monsters: readonly Foe[], dice: Dice, book: TraitBook) {
    super(knights, monsters, dice, { sureHit: SURE_HIT, xp: false });
    this.#seesEveryFall = book.seesEveryFall;
    this.#takeStances();
  }

  override get result(): BattleResult | undefined {
    // A mod's trait can bring the last knight and the last monster to 0 health at once. That counts as a defeat.
    if (this.#seesEveryFall && !this.knights.some(isInLine)) return 'defeat';
    if (!this.monsters.some(isInLine)) return 'victory';
    return this.knights.some(isInLine) && this.rounds < LAST_ROUND ? undefined : 'defeat';
  }

  override fight(): BattleEvent[] {
    return super.fight().toSpliced(-1, 0, ...this.aftermath());
  }

  override playRound(): BattleEvent[] {
    const turns = ({ traits }: Foe): boolean => traits.some(({ name }) => name === ABOUT_TURN.name);
    if (this.rounds + 1 !== TURNING_ROUND || !this.monsters.filter(isStanding).some(turns)) return super.playRound();
    this.#isReversed = true;
    this.#takeStances();
    return [{ type: 'reversed', round: TURNING_ROUND }, ...super.playRound()];
  }

  targetsOf(fighter: Fighter): readonly Mob[] {
    const { stance } = fighter;
    const first = stance?.foes[0];
    if (!first || !fighter.standing) return [];
    let targets: readonly Mob[] = [first];
    for (const trait of fighter.traits) targets = trait.aim?.(stance, targets) ?? targets;
    return targets;
  }

  protected override takeTurn(fighter: Fighter): BattleEvent[] {
    if (this.#eventsOfTurn.length > 0) this.#eventsOfTurn = [];
    let attacks = 1;
    let granting: Trait | undefined;
    for (const trait of fighter.traits) {
      // A trait can bring a fighter to 0 health, which changes the lists of allies and foes in `fighter.stance`.
      // So that field is read again before each call.
      if (trait.beforeTurn && hasFoes(fighter.stance)) this.beginTurn(trait, fighter.stance);
      const extra = trait.extraAttacks && hasFoes(fighter.stance) ? trait.extraAttacks(fighter.stance) : 0;
      attacks += extra;
      if (extra > 0) granting = trait;
    }
    for (let attack = 0; attack < attacks; attack++) {
      let cause = attack > 0 ? granting : undefined;
      for (const target of this.targetsOf(fighter)) {
        this.#attack(fighter, target as Fighter, true, cause);
        cause ??= fighter.traits.find(hasAim);
      }
    }
    this.#noticeFalls();
    return this.#eventsOfTurn;
  }

  protected override rollFor(blow: Blow): { roll: number; damage: number } {
    for (const { trait, stance } of this.#blowTraits) this.changeBlow(trait, stance, blow);
    return this.settle(blow);
  }

  protected beginTurn(trait: Trait, stance: Stance): void {
    trait.beforeTurn?.(stance);
    this.#noticeFalls();
  }

  protected changeBlow(trait: Trait, stance: Stance, blow: Blow): void {
    trait.onBlow?.(stance, blow);
  }

  /** Makes one attack. If a trait has granted the attack, that trait is the third argument. */
  protected deal(attacker: Mob, defender: Mob, _cause?: Trait): void {
    this.#eventsOfTurn.push(...this.strike(attacker, defender));
  }

  /** Rolls the dice for an attack, after the traits have changed the attack's numbers. */
  protected settle(blow: Blow): { roll: number; damage: number } {
    return super.rollFor(blow);
  }

  /** After a victory, this runs the surviving knights' `afterVictory` traits. A defeat sets all knights to 0 health. */
  protected aftermath(): BattleEvent[] {
    this.#eventsOfTurn = [];
    const won = this.result === 'victory';
    for (const knight of this.knights) {
      const { stance } = knight;
      if (!won) knight.addDamage(knight.hp);
      else if (stance) for (const trait of knight.traits) trait.afterVictory?.(stance);
    }
    return this.#eventsOfTurn;
  }

  #attack(attacker: Fighter, defender: Fighter, mayStrikeBack: boolean, cause: Trait | undefined): void {
    if (!attacker.standing || !defender.standing) return;
    this.deal(attacker, defender, cause);
    if (defender.standing) this.#noticeFalls();
    else this.#takeStances();
    if (mayStrikeBack && isInLine(defender) && isInLine(attacker)) this.#strikeBack(defender, attacker);
  }

  #strikeBack(fighter: Fighter, attacker: Fighter): void {
    const cause = fighter.traits.find((trait) => trait.strikesBack?.(fighter.stance as Stance));
    if (!cause || this.#struckBack.get(fighter) === this.rounds) return;
    this.#struckBack.set(fighter, this.rounds);
    this.#attack(fighter, attacker, false, cause);
  }

  /**
   * A mod's trait can call `addDamage`, and so bring a fighter to 0 health without an attack. This method removes such
   * a fighter from the line, so that his enemies attack the next one.
   */
  #noticeFalls(): void {
    if (this.#seesEveryFall && (this.knights.some(isMisplaced) || this.monsters.some(isMisplaced))) this.#takeStances();
  }

  /**
   * Gives each fighter who has health a new stance (position, allies and enemies), and removes the others' stances.
   * Call it when a fighter drops to 0 health, or when the knights' order is reversed.
   */
  #takeStances(): void {
    const [knights, monsters] = [this.knights.filter(isStanding), this.monsters.filter(isStanding)];
    if (this.#isReversed) knights.reverse();
    this.#blowTraits = [];
    for (const fighter of [...this.knights, ...this.monsters]) fighter.stance = undefined;
    for (const self of [...knights, ...monsters]) {
      const [allies, foes] = self instanceof Companion ? [knights, monsters] : [monsters, knights];
      const stance = new BattleStance(this, self, allies, foes, this.#heal, this.#changeOil);
      self.stance = stance;
      for (const trait of self.traits) if (trait.onBlow) this.#blowTraits.push({ trait, stance });
    }
  }

  readonly #changeOil = (amount: number): void => {
    this.oil += amount;
  };

  readonly #heal = (fighter: Mob, most: number): void => {
    const amount = fighter.standing ? Math.min(most, fighter.maxHp - fighter.hp) : 0;
    if (amount <= 0) return;
    fighter.addDamage(-amount);
    const { hp } = fighter;
    this.#eventsOfTurn.push(
      fighter instanceof Companion
        ? { type: 'knight-healed', knight: fighter.id, amount, hp }
        : { type: 'monster-healed', monster: this.monsters.indexOf(fighter as Foe), amount, hp },
    );
  };
}

/** A SilentBattle is quicker, because its attacks create no events. Use it when only the result matters. */
export class SilentBattle extends LineBattle {
  override fight(): BattleEvent[] {
    while (!this.result) this.playRound();
    return this.aftermath();
  }

  protected override deal(attacker: Mob, defender: Mob): void {
    const blow = { attacker, defender, modifier: attacker.hitModifier, armor: defender.armor, bonus: 0 };
    defender.addDamage(this.rollFor(blow).damage);
  }
}

const hasAim = ({ aim }: Trait): boolean => aim !== undefined;
const hasFoes = (stance: Stance | undefined): stance is Stance => Boolean(stance?.foes.length);
const isStanding = ({ standing }: Mob): boolean => standing;
const isInLine = ({ stance }: Fighter): boolean => stance !== undefined;
const isMisplaced = (fighter: Fighter): boolean => isInLine(fighter) !== fighter.standing;

class BattleStance implements Stance {
  readonly place: number;
  readonly atBack: boolean;
  readonly #battle: LineBattle;

  constructor(
    battle: LineBattle,
    readonly self: Mob,
    readonly allies: readonly Mob[],
    readonly foes: readonly Mob[],
    readonly heal: Stance['heal'],
    readonly changeOil: Stance['changeOil'],
  ) {
    this.#battle = battle;
    this.place = allies.indexOf(self);
    this.atBack = this.place === allies.length - 1;
  }

  get round(): number {
    return Math.max(1, this.#battle.rounds);
  }
}

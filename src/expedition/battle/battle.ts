import type { Dice } from '../../core/dice.js';
import { SURE_HIT } from '../../games/knights/model/attributes.js';
import { type Blow, CombatEngine } from '../../games/knights/model/combat-engine.js';
import type { BattleEvent, BattleResult } from '../../games/knights/model/events.js';
import type { Mob } from '../../games/knights/model/mob.js';
import { Companion, type Fighter, type Foe } from './fighters.js';
import type { Stance, Trait } from './trait.js';

/** Two sides that both heal could fight for ever, so by then the knights are spent. */
const LAST_ROUND = 100;

/** A battle in file: each side strikes the other's first, unless a trait says otherwise. It needs no orders. */
export class LineBattle extends CombatEngine {
  declare readonly knights: readonly Companion[];
  declare readonly monsters: readonly Foe[];
  /** What traits have added to the lantern, or taken from it. */
  oil = 0;
  /** Of those who are standing. They change only when someone falls. */
  #stances = new Map<Mob, Stance>();
  #sides: readonly [knights: readonly Mob[], monsters: readonly Mob[]] = [[], []];
  /** The traits that may change a blow, each with its owner's stance. */
  #watchers: (readonly [Stance, Trait])[] = [];
  /** The round in which each fighter last struck back. */
  readonly #answered = new Map<Mob, number>();
  /** The events of the turn in hand. */
  #events: BattleEvent[] = [];

  constructor(knights: readonly Companion[], monsters: readonly Foe[], dice: Dice) {
    super(knights, monsters, dice, { sureHit: SURE_HIT, xp: false });
    this.#takeStances();
  }

  override get result(): BattleResult | undefined {
    const [knights, monsters] = this.#sides;
    return monsters.length === 0 ? 'victory' : knights.length === 0 || this.rounds >= LAST_ROUND ? 'defeat' : undefined;
  }

  override fight(): BattleEvent[] {
    const events = super.fight();
    return events.toSpliced(-1, 0, ...this.#aftermath());
  }

  /** The same, for whoever wants only the outcome. */
  fightSilently(): void {
    while (!this.result) this.playRound();
    this.#aftermath();
  }

  /** Whom a fighter would strike now. */
  targetsOf(fighter: Fighter): readonly Mob[] {
    const stance = this.#stances.get(fighter);
    if (!stance || stance.foes.length === 0) return [];
    let targets: readonly Mob[] = stance.foes.slice(0, 1);
    for (const trait of fighter.traits) targets = trait.aim?.(stance, targets) ?? targets;
    return targets;
  }

  protected override takeTurn(fighter: Fighter): BattleEvent[] {
    this.#events = [];
    if (!this.#stances.get(fighter)?.foes.length) return this.#events;
    let attacks = 1;
    this.#each(fighter, (trait, stance) => {
      trait.beforeTurn?.(stance);
      attacks += trait.extraAttacks?.(stance) ?? 0;
    });
    for (; attacks > 0; attacks--) {
      for (const target of this.targetsOf(fighter)) this.#exchange(fighter, target as Fighter);
    }
    return this.#events;
  }

  protected override rollFor(blow: Blow): { roll: number; damage: number } {
    for (const [stance, trait] of this.#watchers) trait.onBlow?.(stance, blow);
    return this.settle(blow);
  }

  /** Decides a blow once the traits have had their say. */
  protected settle(blow: Blow): { roll: number; damage: number } {
    return super.rollFor(blow);
  }

  #aftermath(): BattleEvent[] {
    this.#events = [];
    for (const knight of this.knights) {
      if (this.result === 'victory') this.#each(knight, (trait, stance) => trait.afterVictory?.(stance));
      else knight.addDamage(knight.hp);
    }
    return this.#events;
  }

  #exchange(attacker: Fighter, defender: Fighter, mayAnswer = true): void {
    if (!attacker.standing || !defender.standing) return;
    this.#events.push(...this.strike(attacker, defender));
    const stance = this.#stances.get(defender);
    if (!defender.standing) this.#takeStances();
    else if (mayAnswer && stance && defender.traits.some((trait) => trait.strikesBack?.(stance))) {
      if (this.#answered.get(defender) === this.rounds) return;
      this.#answered.set(defender, this.rounds);
      this.#exchange(defender, attacker, false);
    }
  }

  #each(fighter: Fighter, ask: (trait: Trait, stance: Stance) => void): void {
    const stance = this.#stances.get(fighter);
    if (stance) for (const trait of fighter.traits) ask(trait, stance);
  }

  #takeStances(): void {
    const [knights, monsters] = [this.knights.filter(isStanding), this.monsters.filter(isStanding)];
    this.#sides = [knights, monsters];
    this.#stances = new Map();
    this.#watchers = [];
    for (const self of [...knights, ...monsters]) {
      const [allies, foes]: [Mob[], Mob[]] = self instanceof Companion ? [knights, monsters] : [monsters, knights];
      const stance = new BattleStance(this, self, allies, foes, this.#heal);
      this.#stances.set(self, stance);
      for (const trait of self.traits) if (trait.onBlow) this.#watchers.push([stance, trait]);
    }
  }

  readonly #heal = (fighter: Mob, most: number): void => {
    const amount = fighter.standing ? Math.min(most, fighter.maxHp - fighter.hp) : 0;
    if (!(amount > 0)) return;
    fighter.addDamage(-amount);
    const { hp } = fighter;
    this.#events.push(
      fighter instanceof Companion
        ? { type: 'knight-healed', knight: fighter.id, amount, hp }
        : { type: 'monster-healed', monster: this.monsters.indexOf(fighter as Foe), amount, hp },
    );
  };
}

/** A battle that nobody watches, so its blows make no events. */
export class SilentBattle extends LineBattle {
  protected override strike(attacker: Mob, defender: Mob): never[] {
    const blow = { attacker, defender, modifier: attacker.hitModifier, armor: defender.armor, bonus: 0 };
    defender.addDamage(this.rollFor(blow).damage);
    return [];
  }
}

const isStanding = ({ standing }: Mob): boolean => standing;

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
  ) {
    this.#battle = battle;
    this.place = allies.indexOf(self);
    this.atBack = this.place === allies.length - 1;
  }

  get round(): number {
    return Math.max(1, this.#battle.rounds);
  }

  readonly changeOil = (amount: number): void => {
    this.#battle.oil += amount;
  };
}

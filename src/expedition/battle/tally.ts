// This file counts what each trait did in a battle, so that the player can see why the battle went as it did.

import { SURE_HIT } from '../../games/knights/model/attributes.js';
import type { Blow } from '../../games/knights/model/combat-engine.js';
import { meanRoll } from '../../games/knights/model/damage.js';
import type { Mob } from '../../games/knights/model/mob.js';
import type { TraitDeed } from '../model/events.js';
import { LineBattle } from './battle.js';
import { Companion } from './fighters.js';
import type { Stance, Trait } from './trait.js';

/** A Change is what one knight's trait added to the numbers of a blow. */
interface Change extends Pick<Blow, 'modifier' | 'armor' | 'bonus'> {
  readonly owner: Mob;
  readonly trait: Trait;
}

/** A TalliedBattle has the same rules and rolls as a `LineBattle`. No damage is counted for more than one trait. */
export class TalliedBattle extends LineBattle {
  readonly #deeds = new Map<string, TraitDeed>();
  #changes: Change[] = [];
  /** This trait granted the attack that is being made. An ordinary attack has none. */
  #cause: Trait | undefined;

  get deeds(): TraitDeed[] {
    return [...this.#deeds.values()];
  }

  protected override deal(attacker: Mob, defender: Mob, cause?: Trait): void {
    this.#changes = [];
    this.#cause = cause;
    super.deal(attacker, defender);
  }

  protected override changeBlow(trait: Trait, stance: Stance, blow: Blow): void {
    const { modifier, armor, bonus } = blow;
    super.changeBlow(trait, stance, blow);
    const change = { modifier: blow.modifier - modifier, armor: blow.armor - armor, bonus: blow.bonus - bonus };
    if (stance.self instanceof Companion) this.#changes.push({ owner: stance.self, trait, ...change });
  }

  protected override settle(blow: Blow): { roll: number; damage: number } {
    const { roll, damage } = super.settle(blow);
    const { attacker } = blow;
    // The blow hits if this is above 0.
    const margin = roll >= SURE_HIT ? Infinity : roll + blow.modifier - blow.armor;
    const aimed = this.#changes.find(({ modifier }) => margin <= modifier);
    const blocked = this.#changes.find(({ armor }) => margin + armor > 0);
    if (!(attacker instanceof Companion)) {
      if (blocked && damage === 0) this.#credit(blocked.owner, blocked.trait, 0, meanRoll(attacker));
    } else if (this.#cause) this.#credit(attacker, this.#cause, damage, 0);
    else if (aimed) this.#credit(aimed.owner, aimed.trait, damage, 0);
    else this.#creditBonuses(damage);
    return { roll, damage };
  }

  protected override beginTurn(trait: Trait, stance: Stance): void {
    const health = (): number => this.knights.reduce((total, { hp }) => total + hp, 0);
    const before = health();
    super.beginTurn(trait, stance);
    this.#credit(stance.self, trait, 0, health() - before);
  }

  #creditBonuses(dealt: number): void {
    let left = dealt;
    for (const { owner, trait, bonus } of this.#changes) {
      const share = Math.max(0, Math.min(bonus, left));
      this.#credit(owner, trait, share, 0);
      left -= share;
    }
  }

  #credit(owner: Mob, { name: trait }: Trait, dealt: number, saved: number): void {
    if (!(owner instanceof Companion) || dealt + saved <= 0) return;
    const key = `${owner.id} ${trait}`;
    const old = this.#deeds.get(key) ?? { knight: owner.id, trait, dealt: 0, saved: 0 };
    this.#deeds.set(key, { ...old, dealt: old.dealt + dealt, saved: old.saved + Math.floor(saved) });
  }
}

import { Veteran } from '../../games/knights/campaign/veteran.js';
import type { MobRecord } from '../../games/knights/model/attributes.js';
import { Mob } from '../../games/knights/model/mob.js';
import { MOST_TRAITS } from '../model/constants.js';
import type { CompanionView, FoeView } from '../model/view.js';
import type { Trait } from './trait.js';
import type { TraitBook } from './trait-book.js';

/** A knight of the Expedition. He has the company's level, and traits. */
export class Companion extends Veteran {
  traits: readonly Trait[] = [];
  companyLevel = 1;

  override get level(): number {
    return this.companyLevel;
  }

  /** Here a fallen knight is carried, and can be healed. */
  override heal(share: number): void {
    this.addDamage(-Math.ceil(this.maxHp * share));
  }

  override observe(): CompanionView {
    return Object.assign(super.observe(), { ownDie: this.base.damageDie, traits: this.traits.map(({ name }) => name) });
  }
}

/** A monster with a trait. */
export class Foe extends Mob {
  readonly traits: readonly Trait[];

  constructor(record: MobRecord, traits: readonly Trait[]) {
    super(record);
    this.traits = traits;
  }

  override observe(): FoeView {
    return { ...super.observe(), traits: this.traits.map(({ name }) => name) };
  }
}

export type Fighter = Companion | Foe;

/** It takes a knight and a trait, or his view and a trait's name. */
export function canLearn<T>({ traits }: { readonly traits: readonly T[] }, trait: T): boolean {
  return traits.length < MOST_TRAITS && !traits.includes(trait);
}

/** New fighters, as their views show them, wounds included. */
export function knightsFrom(views: readonly CompanionView[], book: TraitBook): Companion[] {
  return views.map((view) => {
    const knight = new Companion(view.id, view);
    knight.traits = view.traits.map((name) => book.get(name));
    knight.addDamage(view.maxHp - view.hp);
    return knight;
  });
}

export function foesFrom(views: readonly FoeView[], book: TraitBook): Foe[] {
  return views.map((view) => {
    const foe = new Foe(
      view,
      view.traits.map((name) => book.get(name)),
    );
    foe.addDamage(view.maxHp - view.hp);
    return foe;
  });
}

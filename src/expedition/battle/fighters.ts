import type { KnightRecord, MobRecord } from '../../games/knights/model/attributes.js';
import { wounded } from '../../games/knights/model/condition.js';
import { Knight } from '../../games/knights/model/knight.js';
import { Mob } from '../../games/knights/model/mob.js';
import { MOST_TRAITS } from '../model/constants.js';
import type { CompanionView, FoeView } from '../model/view.js';
import type { Stance, Trait } from './trait.js';
import type { TraitBook } from './trait-book.js';

export class Companion extends Knight {
  traits: readonly Trait[];
  /** This holds the knight's position, allies and enemies. A battle sets it to `undefined` when it removes him. */
  stance: Stance | undefined;

  constructor(id: number, record: KnightRecord, traits: readonly Trait[]) {
    super(id, record);
    this.traits = traits;
  }

  override observe(): CompanionView {
    return Object.assign(super.observe(), { ownDie: this.base.damageDie, traits: this.traits.map(({ name }) => name) });
  }
}

export class Foe extends Mob {
  readonly traits: readonly Trait[];
  stance: Stance | undefined;

  constructor(record: MobRecord, traits: readonly Trait[]) {
    super(record);
    this.traits = traits;
  }

  override observe(): FoeView {
    return { ...super.observe(), traits: this.traits.map(({ name }) => name) };
  }
}

export type Fighter = Companion | Foe;

/** Returns whether a knight can learn a trait. Pass a `Companion` and a `Trait`, or a view and a trait's name. */
export function canLearn<T>({ traits }: { readonly traits: readonly T[] }, trait: T): boolean {
  return traits.length < MOST_TRAITS && !traits.includes(trait);
}

/** Builds a new `Companion` from each view (a knight as plain data), with the same stats, traits and wounds. */
export function knightsFrom(views: readonly CompanionView[], book: TraitBook): Companion[] {
  return views.map((view) => wounded(new Companion(view.id, view, view.traits.map(book.get)), view));
}

export function foesFrom(views: readonly FoeView[], book: TraitBook): Foe[] {
  return views.map((view) => wounded(new Foe(view, view.traits.map(book.get)), view));
}

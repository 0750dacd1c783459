// The Expedition has had two sets of rules, which are called editions. A stored descent goes on by the edition that it
// began with. This folder decides everything in which the editions differ, behind the interface `Edition`. A game picks
// its edition once, and no other code asks which one it has. What an edition gives for a seed must never change.

import type { Trait } from '../battle/trait.js';
import type { TraitBook } from '../battle/trait-book.js';
import type { FloorPlan } from '../floor/floor.js';
import type { ExpeditionSetup, FighterRecord } from '../model/setup.js';
import type { FoeView, LordView, NamedRule, Terms } from '../model/view.js';
import type { TunnelShape } from '../tunnel/passing.js';

export interface Edition {
  readonly startingOil: number;
  /** Only this edition uses these traits. */
  readonly ownTraits: readonly Trait[];
  /**
   * A mod's trait can bring a fighter to 0 health without an attack. If this is true, he leaves the line in that turn.
   * If it is false, he stays until an attack brings someone to 0 health. Saves of the first rules need false to replay.
   */
  readonly seesEveryFall: boolean;
  /** No level offers these traits. */
  readonly untaught: readonly string[];
  /** Returns the figures that hold on a rung of the ladder. */
  terms(rung: number): Terms;
  /** Returns the named rules that hold on a rung, with the newest one last. */
  rungRules(rung: number): readonly NamedRule[];
  /** Returns the knights on offer, with the figures that they have in play. The other methods are given these. */
  knights(setup: ExpeditionSetup): readonly FighterRecord[];
  floor(setup: ExpeditionSetup, floor: number): FloorPlan;
  /** Returns the trait that one monster of every lair has on the deep floors, if the rules have such a trait. */
  deepTrait(setup: ExpeditionSetup, lord: LordView): string | undefined;
  /** Returns the monsters of a floor's three lairs, with the weakest lair first. The last of each has `trait`. */
  lairs(setup: ExpeditionSetup, floor: number, level: number, book: TraitBook, trait?: string): FoeView[][];
  lord(setup: ExpeditionSetup, book: TraitBook): LordView;
  /** Returns the shape of the tunnel that leads to a floor. */
  tunnel(setup: ExpeditionSetup, floor: number): TunnelShape;
}

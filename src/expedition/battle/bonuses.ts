// This file finds what the knights' traits do where the knights stand. It tries each trait's methods on an imagined
// blow, so it works for a mod's traits too.

import { PARTY_SIZE } from '../../games/knights/model/attributes.js';
import type { Blow } from '../../games/knights/model/combat-engine.js';
import { Mob } from '../../games/knights/model/mob.js';
import type { CompanionView } from '../model/view.js';
import { type Companion, knightsFrom } from './fighters.js';
import type { Stance, Trait } from './trait.js';
import type { TraitBook } from './trait-book.js';

/** These are one knight's figures with the bonuses of the traits that work where he stands, in an ordinary round. */
export interface Figures {
  readonly id: number;
  readonly armor: number;
  readonly hitModifier: number;
  /** This is added to the damage of each hit. */
  readonly damageBonus: number;
  readonly attacks: number;
  /** These traits of the knight do nothing in his place, but would work in another place. */
  readonly idle: readonly string[];
}

/** A Link says that a trait of the knight `from` helps the knight `to`. Both are ids. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly trait: string;
  /** This says what is given, such as "+4 to hit". */
  readonly gives: string;
}

export interface Bonuses {
  /** This has one entry for each knight of the line, in the same order. */
  readonly figures: readonly Figures[];
  readonly links: readonly Link[];
}

/** The imagined blow falls in a late round and against two monsters, so that a trait for a special case adds nothing. */
const ROUND = 4;
const DUMMY = { name: 'Dummy', maxHp: 10, armor: 10, hitModifier: 0, damageDie: 'D6' } as const;
const [FOE, OTHER_FOE] = [new Mob(DUMMY), new Mob(DUMMY)];

/**
 * At the muster, pass the knights on offer. Those not picked then fill the empty places, without their traits, so that the
 * last knight picked does not seem to stand at the back.
 */
export function bonusesOf(
  line: readonly CompanionView[],
  book: TraitBook,
  offered: readonly CompanionView[] = [],
): Bonuses {
  const isPicked = (id: number): boolean => line.some((knight) => knight.id === id);
  const fillers = offered.filter(({ id }) => !isPicked(id)).map((knight) => ({ ...knight, traits: [] }));
  const knights = knightsFrom([...line, ...fillers].slice(0, PARTY_SIZE), book);
  const standing = knights.filter((knight) => knight.standing);
  const gifts = standing.flatMap((from) =>
    from.traits.flatMap((trait) =>
      standing.map((to) => ({ from, to, trait, ...giftTo(to, trait, stanceOf(from, standing)) })),
    ),
  );
  const figures = knights.map((knight): Figures => {
    const total = (figure: 'armor' | 'modifier' | 'bonus'): number =>
      gifts.reduce((sum, gift) => sum + (gift.to === knight ? gift[figure] : 0), 0);
    const traits = knight.standing ? knight.traits : [];
    return {
      id: knight.id,
      armor: knight.armor + total('armor'),
      hitModifier: knight.hitModifier + total('modifier'),
      damageBonus: total('bonus'),
      attacks: traits.reduce((sum, trait) => sum + (trait.extraAttacks?.(stanceOf(knight, standing)) ?? 0), 1),
      idle: traits.filter((trait) => isIdle(trait, knight, standing)).map(({ name }) => name),
    };
  });
  const links = gifts.flatMap(({ from, to, trait, armor, modifier, bonus }) => {
    const parts = Object.entries({ armor, 'to hit': modifier, damage: bonus }).filter(([, amount]) => amount > 0);
    const gives = parts.map(([name, amount]) => `+${amount} ${name}`).join(', ');
    return from !== to && gives ? { from: from.id, to: to.id, trait: trait.name, gives } : [];
  });
  return { figures: figures.slice(0, line.length), links: links.filter(({ to }) => isPicked(to)) };
}

function stanceOf(self: Mob, allies: readonly Mob[], heal: Stance['heal'] = () => undefined): Stance {
  const place = allies.indexOf(self);
  const atBack = place === allies.length - 1;
  return { self, allies, foes: [FOE, OTHER_FOE], place, atBack, round: ROUND, heal, changeOil: () => undefined };
}

/** Returns what a trait adds when `knight` strikes, and the armor that it adds when he is struck. */
function giftTo(knight: Mob, trait: Trait, stance: Stance): Pick<Blow, 'armor' | 'modifier' | 'bonus'> {
  const given = { attacker: knight, defender: FOE, modifier: 0, armor: 0, bonus: 0 };
  const taken = { ...given, attacker: FOE, defender: knight };
  for (const blow of [given, taken]) trait.onBlow?.(stance, blow);
  return { armor: taken.armor, modifier: given.modifier, bonus: given.bonus };
}

function isIdle(trait: Trait, knight: Companion, line: readonly Mob[]): boolean {
  const others = Array.from({ length: PARTY_SIZE - 1 }, () => new Mob(DUMMY));
  const elsewhere = Array.from({ length: PARTY_SIZE }, (_, place) => others.toSpliced(place, 0, knight));
  return !works(trait, knight, line) && elsewhere.some((allies) => works(trait, knight, allies));
}

function works(trait: Trait, self: Mob, allies: readonly Mob[]): boolean {
  let heals = false;
  const stance = stanceOf(self, allies, () => {
    heals = true;
  });
  trait.beforeTurn?.(stance);
  const aims = trait.aim?.(stance, [FOE]).includes(OTHER_FOE);
  const gives = allies.some((ally) => Object.values(giftTo(ally, trait, stance)).some(Boolean));
  return Boolean(heals || aims || gives || trait.extraAttacks?.(stance) || trait.strikesBack?.(stance));
}

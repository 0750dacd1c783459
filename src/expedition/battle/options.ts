// This file lists what a player can do with a level or a chest, and how the knights would stand after each choice.

import { applyFortune, cardOf, type FortuneView } from '../../games/knights/model/fortune.js';
import type { ExpeditionMove } from '../model/events.js';
import type { CompanionView, ExpeditionView } from '../model/view.js';
import { canLearn } from './fighters.js';

export interface Option {
  readonly move: ExpeditionMove;
  /** This is the name of the trait or the card that `knight` gets. */
  readonly name: string;
  readonly knight: CompanionView;
  readonly line: readonly CompanionView[];
}

/** Lists every way to take a card or a trait that is on offer. */
export function optionsIn({ choice, file }: ExpeditionView): Option[] {
  if (choice?.type === 'trait') return lessonsFor(file, choice.traits);
  return choice?.type === 'fortune' ? giftsFor(file, choice.cards) : [];
}

export function lessonsFor(file: readonly CompanionView[], traits: readonly string[]): Option[] {
  return traits.flatMap((name, index) =>
    file.flatMap((knight, place) => {
      const line = file.with(place, { ...knight, traits: [...knight.traits, name] });
      return canLearn(knight, name) ? { move: `teach ${index + 1} ${place + 1}` as const, name, knight, line } : [];
    }),
  );
}

export function giftsFor(file: readonly CompanionView[], cards: readonly FortuneView[]): Option[] {
  return cards.flatMap((card, index) =>
    file.map((knight, place) => {
      const old = knight.fortune ?? { hpBonus: 0, armorBonus: 0, hitBonus: 0 };
      const bare = {
        ...knight,
        maxHp: Math.max(1, knight.maxHp - old.hpBonus),
        armor: knight.armor - old.armorBonus,
        hitModifier: knight.hitModifier - old.hitBonus,
        damageDie: knight.ownDie,
      };
      const figures = applyFortune(bare, cardOf(card));
      // A card changes a standing knight's health by as much as it changes his maximum.
      const hp = knight.hp > 0 ? Math.max(1, knight.hp + figures.maxHp - knight.maxHp) : 0;
      const line = file.with(place, { ...knight, ...figures, hp });
      return { move: `give ${index + 1} ${place + 1}` as const, name: card.name, knight, line };
    }),
  );
}

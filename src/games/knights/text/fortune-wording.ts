import { signed } from '../../../core/text/format.js';
import type { FortuneView } from '../model/fortune.js';

export function fortuneEffects(fortune: FortuneView): { text: string; harmful: boolean }[] {
  const { hpBonus, armorBonus, hitBonus, damageDie } = fortune;
  const effects = Object.entries({ health: hpBonus, armor: armorBonus, hit: hitBonus })
    .filter(([, bonus]) => bonus !== 0)
    .map(([what, bonus]) => ({ text: `${signed(bonus)} ${what}`, harmful: bonus < 0 }));
  if (damageDie) effects.push({ text: `strikes with ${damageDie}`, harmful: false });
  return effects.length > 0 ? effects : [{ text: 'no effect', harmful: false }];
}

export function describeCard(card: FortuneView): string {
  return `${card.name}: ${effectsOf(card).join(', ')}`;
}

/** Describes a card in less room, by shortening "strikes with D8" to "D8". */
export function describeCardBriefly(card: FortuneView): string {
  return card.damageDie ? `${card.name}: ${effectsOf(card).with(-1, card.damageDie).join(', ')}` : describeCard(card);
}

const effectsOf = (card: FortuneView): string[] => fortuneEffects(card).map(({ text }) => text);

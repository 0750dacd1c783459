// This file measures what a fortune is worth. Real battles are often sure wins or sure losses whatever the card, so it
// makes up a battle that the party would win half the time without the card, and then fights it with the card.
import { SIDES } from '../model/attributes.js';
import type { CampaignView, Forecast, Prospect } from '../model/campaign-view.js';
import { meanDamage } from '../model/damage.js';
import { cardOf } from '../model/fortune.js';
import type { KnightView } from '../model/knight.js';
import type { MobView } from '../model/mob.js';
import { withFortune } from './heuristics.js';
import { simulate } from './simulation.js';

const BISECTIONS = 10;
/** Each step of the search for an even match may spend this share of the attacks that a card gets. */
const BISECTION_SHARE = 1 / 6;
/** The search starts with this much health for the monsters, which is more than any party can deal. */
const MOST_HEALTH = 100_000;
/**
 * A party's health is scaled down until it survives about this many attacks. Longer battles would allow too few trials.
 */
const MOST_ENDURANCE = 150;
/** This keeps `oddsOn` from dividing by zero when every trial was won. */
const LEAST_SHARE = 0.001;

/** Returns the prospect of each card on offer, for about `attacks` attacks each. A card that does nothing gets 50%. */
export function forecastCards(campaign: CampaignView, party: readonly KnightView[], attacks: number): Forecast {
  const { roads, lord, offer, chooser } = campaign;
  const monsters = roads.at(-1)?.battles.at(-1) ?? lord.filter(({ hp }) => hp > 0);
  const scale = Math.min(1, MOST_ENDURANCE / endurance(party, monsters));
  const trial = (knights: readonly MobView[], health: number, budget: number): Prospect => {
    const parties = [knights.map((knight) => ({ ...knight, hp: Math.ceil(knight.hp * scale) }))];
    return simulate({ parties, dealt: 1, fortunes: [], battles: [withHealth(monsters, health)] }, budget);
  };

  // This is a binary search for the monsters' total health at which the party wins half the time.
  let [least, most] = [1, MOST_HEALTH];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = Math.sqrt(least * most);
    if (trial(party, middle, attacks * BISECTION_SHARE).win > 0.5) least = middle;
    else most = middle;
  }
  const measure = (knights: readonly MobView[]): Prospect => trial(knights, Math.sqrt(least * most), attacks);

  // The match is never exactly even, so each card's result is compared with the result of having no card.
  const bare = oddsOn(measure(party).win);
  return Object.fromEntries(
    offer.map((card, index) => {
      const holding = party.map((knight) => (knight.id === chooser ? withFortune(knight, cardOf(card)) : knight));
      const { win, falls } = measure(holding);
      // Luck in the trials must not make a card that only takes away look helpful, or the other way round.
      const [floor, ceiling] = [anyLower(holding, party) ? 0 : 0.5, anyLower(party, holding) ? 1 : 0.5];
      const share = Math.min(ceiling, Math.max(floor, oddsOn(win) / (oddsOn(win) + bare)));
      // Only a win leaves survivors, so their number is scaled by as much as the chance of winning was.
      const survivors = win > 0 ? ((party.length - falls) * share) / win : 0;
      return [`take ${index + 1}`, { win: share, falls: party.length - survivors }];
    }),
  );
}

/** Estimates how many attacks these monsters need to fell the whole party. */
function endurance(party: readonly MobView[], monsters: readonly MobView[]): number {
  const blow = (knight: MobView): number =>
    monsters.reduce((sum, monster) => sum + meanDamage(monster, knight), 0) / monsters.length;
  return party.reduce((sum, knight) => sum + knight.hp / blow(knight), 0);
}

/** Returns the same monsters, scaled so that they have this much health in all. */
export function withHealth(monsters: readonly MobView[], health: number): MobView[] {
  const total = monsters.reduce((sum, { hp }) => sum + hp, 0);
  return monsters.map((monster) => ({ ...monster, hp: Math.ceil((monster.hp * health) / total) }));
}

function oddsOn(win: number): number {
  return (win + LEAST_SHARE) / (1 - win + LEAST_SHARE);
}

/** Returns whether any figure of the first party is below the same figure of the other. */
function anyLower(one: readonly MobView[], other: readonly MobView[]): boolean {
  const figures = (party: readonly MobView[]): number[] =>
    party.flatMap(({ hp, armor, hitModifier, damageDie }) => [hp, armor, hitModifier, SIDES[damageDie]]);
  const others = figures(other);
  return figures(one).some((figure, index) => figure < (others[index] as number));
}

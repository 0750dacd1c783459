// What a fortune is worth, measured in a trial battle that is an even match without it.
import { SIDES } from '../model/attributes.js';
import type { CampaignView, Forecast, Prospect } from '../model/campaign-view.js';
import { meanDamage } from '../model/damage.js';
import { cardOf } from '../model/fortune.js';
import type { KnightView } from '../model/knight.js';
import type { MobView } from '../model/mob.js';
import { withFortune } from './heuristics.js';
import { simulate } from './simulation.js';

const BISECTIONS = 10;
/** What one bisection may spend, as a share of what a card does. */
const BISECTION_SHARE = 1 / 6;
/** More than any party deals in a trial. */
const MOST_HEALTH = 100_000;
/** The attacks that a party may withstand in a trial. Longer battles would leave the budget too few to go by. */
const MOST_ENDURANCE = 150;
/** Keeps the odds of a battle that always went one way finite. */
const LEAST_SHARE = 0.001;

/** The prospect of each card on offer, for about `attacks` attacks each. One that changes nothing gets exactly 50%. */
export function forecastCards(campaign: CampaignView, party: readonly KnightView[], attacks: number): Forecast {
  const { roads, lord, offer, chooser } = campaign;
  const monsters = roads.at(-1)?.battles.at(-1) ?? lord.filter(({ hp }) => hp > 0);
  const scale = Math.min(1, MOST_ENDURANCE / endurance(party, monsters));
  const trial = (knights: readonly MobView[], health: number, budget: number): Prospect => {
    const parties = [knights.map((knight) => ({ ...knight, hp: Math.ceil(knight.hp * scale) }))];
    return simulate({ parties, dealt: 1, fortunes: [], battles: [withHealth(monsters, health)] }, budget);
  };

  // Bisects, on a log scale, for the monsters' total health.
  let [least, most] = [1, MOST_HEALTH];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = Math.sqrt(least * most);
    if (trial(party, middle, attacks * BISECTION_SHARE).win > 0.5) least = middle;
    else most = middle;
  }
  const measure = (knights: readonly MobView[]): Prospect => trial(knights, Math.sqrt(least * most), attacks);

  // The match is only roughly even, and for a very weak party none is, so each card is compared with having none.
  // All are measured with the same dice, so most of the luck cancels too.
  const bare = oddsOn(measure(party).win);
  return Object.fromEntries(
    offer.map((card, index) => {
      const holding = party.map((knight) => (knight.id === chooser ? withFortune(knight, cardOf(card)) : knight));
      const { win, falls } = measure(holding);
      // Sampling error must not show a card that only takes away as a help, or the reverse.
      const [floor, ceiling] = [anyLower(holding, party) ? 0 : 0.5, anyLower(party, holding) ? 1 : 0.5];
      const share = Math.min(ceiling, Math.max(floor, oddsOn(win) / (oddsOn(win) + bare)));
      // Only a win leaves survivors, so their number is corrected in step with its chance.
      const survivors = win > 0 ? ((party.length - falls) * share) / win : 0;
      return [`take ${index + 1}`, { win: share, falls: party.length - survivors }];
    }),
  );
}

/** About how many attacks of these monsters it takes to fell the party. */
function endurance(party: readonly MobView[], monsters: readonly MobView[]): number {
  const blow = (knight: MobView): number =>
    monsters.reduce((sum, monster) => sum + meanDamage(monster, knight), 0) / monsters.length;
  return party.reduce((sum, knight) => sum + knight.hp / blow(knight), 0);
}

/** The same monsters, with this much health between them. */
export function withHealth(monsters: readonly MobView[], health: number): MobView[] {
  const total = monsters.reduce((sum, { hp }) => sum + hp, 0);
  return monsters.map((monster) => ({ ...monster, hp: Math.ceil((monster.hp * health) / total) }));
}

function oddsOn(win: number): number {
  return (win + LEAST_SHARE) / (1 - win + LEAST_SHARE);
}

/** Whether any figure of one party is below the same figure of the other. */
function anyLower(one: readonly MobView[], other: readonly MobView[]): boolean {
  const figures = (party: readonly MobView[]): number[] =>
    party.flatMap(({ hp, armor, hitModifier, damageDie }) => [hp, armor, hitModifier, SIDES[damageDie]]);
  const others = figures(other);
  return figures(one).some((figure, index) => figure < (others[index] as number));
}

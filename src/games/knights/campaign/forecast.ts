import { expected } from '../../../core/errors.js';
import { checkRecord, type FortuneRecord, MAX_KINDS, PARTY_SIZE, SIDES } from '../model/attributes.js';
import type { CampaignView, Prospect, Prospects } from '../model/campaign-view.js';
import { meanDamage, might } from '../model/damage.js';
import { cardOf } from '../model/fortune.js';
import type { KnightView } from '../model/knight.js';
import type { MobView } from '../model/mob.js';
import { type KnightsView, partyOf } from '../model/rules.js';
import { withFortune } from './heuristics.js';
import { type Scenario, simulate } from './simulation.js';
import { isLastDay, mayFlee, roadInHand } from './situation.js';

/** One forecast may simulate this many attacks. Unlike a time limit, this gives the same answer on every machine. */
const BUDGET = 2_800_000;
/** When a knight is choosing a fortune card, the forecast simulates this many attacks for each card. */
const BUDGET_A_CARD = 160_000;

type Choice = readonly [command: string, scenario: Scenario];

/**
 * Returns the likely result of each choice that the player has in a campaign. It assumes that nobody flees, and that
 * the knights attack the monsters in the best order. "The odds" in docs/knights.md says which battles are counted.
 */
export function forecast(state: KnightsView, fortunes: readonly FortuneRecord[]): Prospects {
  const { campaign } = state;
  const party = partyOf(state);
  if (!campaign || party.length === 0) return {};
  if (state.status === 'fortune') return forecastCards(campaign, party, BUDGET_A_CARD);
  for (const card of fortunes) checkRecord(card, 'fortune');
  const choices = choicesIn(state, campaign, party, fortunes.slice(0, MAX_KINDS));
  const attacks = BUDGET / choices.length;
  return Object.fromEntries(choices.map(([command, scenario]) => [command, simulate(scenario, attacks)]));
}

/** Pairs each available command with the battles that it leads to. `forecastCards` handles the choice of a card. */
export function choicesIn(
  state: KnightsView,
  campaign: CampaignView,
  party: readonly KnightView[],
  fortunes: readonly FortuneRecord[],
): Choice[] {
  const { status, monsters, victories } = state;
  const facingLord = isLastDay(campaign);
  const road = roadInHand(campaign);
  const parties = facingLord ? [party, ...reserves(state, campaign.lord)] : [party];
  const base = { parties, fortunes, dealt: status === 'camp' ? 0 : 1 };

  if (status === 'camp' && facingLord) return [['quest', { ...base, battles: [campaign.lord] }]];
  if (status === 'camp' || status === 'road') {
    return campaign.roads.map(({ battles, kind }, index) => [
      `road ${index + 1}`,
      { ...base, battles, spring: kind === 'spring' },
    ]);
  }
  if (status === 'quest') return [['y', { ...base, battles: [expected(road?.battles[victories])] }]];
  if (status !== 'battle') return [];

  const battle = { ...base, battles: [monsters] };
  const leavers = mayFlee(road) && party.length > 1 ? party : [];
  return [
    ...monsters.flatMap((first, index): Choice[] =>
      first.hp > 0 ? [[`attack ${index + 1}`, { ...battle, first }]] : [],
    ),
    ...leavers.map(
      ({ id }): Choice => [`flee ${id}`, { ...battle, parties: [party.filter((other) => other.id !== id)] }],
    ),
  ];
}

/** Returns the living knights who are not in the party, grouped into parties, with the strongest first. */
function reserves({ knights, party }: KnightsView, court: readonly MobView[]): KnightView[][] {
  const waiting = knights
    .filter(({ id, hp }) => hp > 0 && !party.includes(id))
    .sort((a, b) => might(b, court) - might(a, court));
  const count = Math.ceil(waiting.length / PARTY_SIZE);
  return Array.from({ length: count }, (_, index) => waiting.slice(index * PARTY_SIZE, (index + 1) * PARTY_SIZE));
}

// The rest of this file rates fortunes (cards that change a knight's stats). A card often can't change a real battle's
// result. So the code invents a battle that the party wins half the time with no card, and simulates it with the card.

const BISECTIONS = 10;
/** Each step of the binary search for a 50% battle may simulate this fraction of the attacks allowed for one card. */
const BISECTION_SHARE = 1 / 6;
/** This is the upper bound of the binary search for the monsters' health. No party can deal this much damage. */
const MOST_HEALTH = 100_000;
/** A party's health is scaled down to last about this many attacks, so that more battles can be simulated. */
const MOST_ENDURANCE = 150;
/** This keeps `oddsOn` from dividing by zero when the party won every simulated battle. */
const LEAST_SHARE = 0.001;

/** Rates each offered card by simulating about `attacks` attacks. A card with no effect gets a 50% chance to win. */
function forecastCards(campaign: CampaignView, party: readonly KnightView[], attacks: number): Prospects {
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

  // The search never finds exactly 50%, so each card's result is compared with `bare`, the odds with no card.
  const bare = oddsOn(measure(party).win);
  return Object.fromEntries(
    offer.map((card, index) => {
      const holding = party.map((knight) => (knight.id === chooser ? withFortune(knight, cardOf(card)) : knight));
      const { win, falls } = measure(holding);
      // To cancel luck, a card that lowers no stat gets at least 50%, and a card that raises no stat at most 50%.
      const [floor, ceiling] = [anyLower(holding, party) ? 0 : 0.5, anyLower(party, holding) ? 1 : 0.5];
      const share = Math.min(ceiling, Math.max(floor, oddsOn(win) / (oddsOn(win) + bare)));
      // Knights survive only in a win. `win` was corrected to `share`, so scale the survivors by the same ratio.
      const survivors = win > 0 ? ((party.length - falls) * share) / win : 0;
      return [`take ${index + 1}`, { win: share, falls: party.length - survivors }];
    }),
  );
}

/** Estimates how many attacks these monsters need to defeat the whole party. */
function endurance(party: readonly MobView[], monsters: readonly MobView[]): number {
  const blow = (knight: MobView): number =>
    monsters.reduce((sum, monster) => sum + meanDamage(monster, knight), 0) / monsters.length;
  return party.reduce((sum, knight) => sum + knight.hp / blow(knight), 0);
}

/** Returns copies of the monsters, scaled so that their health adds up to about `health`. */
export function withHealth(monsters: readonly MobView[], health: number): MobView[] {
  const total = monsters.reduce((sum, { hp }) => sum + hp, 0);
  return monsters.map((monster) => ({ ...monster, hp: Math.ceil((monster.hp * health) / total) }));
}

function oddsOn(win: number): number {
  return (win + LEAST_SHARE) / (1 - win + LEAST_SHARE);
}

/** Returns whether any knight in `one` has a lower stat than the knight at the same index in `other`. */
function anyLower(one: readonly MobView[], other: readonly MobView[]): boolean {
  const figures = (party: readonly MobView[]): number[] =>
    party.flatMap(({ hp, armor, hitModifier, damageDie }) => [hp, armor, hitModifier, SIDES[damageDie]]);
  const others = figures(other);
  return figures(one).some((figure, index) => figure < (others[index] as number));
}

import { expected } from '../../../core/errors.js';
import { type FortuneRecord, MAX_KINDS, PARTY_SIZE } from '../model/attributes.js';
import type { CampaignView, Forecast } from '../model/campaign-view.js';
import { checkRecord } from '../model/checks.js';
import { might } from '../model/damage.js';
import type { KnightView } from '../model/knight.js';
import { partyOf } from '../model/lookup.js';
import type { MobView } from '../model/mob.js';
import type { KnightsView } from '../model/rules.js';
import { forecastCards } from './even-match.js';
import { type Scenario, simulate } from './simulation.js';
import { isLastDay, mayFlee, roadInHand } from './situation.js';

/** One forecast may simulate this many attacks. Unlike a time limit, this gives the same answer on every machine. */
const BUDGET = 2_800_000;
/** When a knight is choosing a fortune, each card on offer gets this many attacks. */
const BUDGET_A_CARD = 160_000;

type Choice = readonly [command: string, scenario: Scenario];

/**
 * Returns the prospect of each choice that the player has in a campaign. It assumes that nobody flees, and that the
 * monsters are felled in the best order. "The odds" in docs/campaign.md says which battles each prospect covers.
 */
export function forecast(state: KnightsView, fortunes: readonly FortuneRecord[]): Forecast {
  const { campaign } = state;
  const party = partyOf(state);
  if (!campaign || party.length === 0) return {};
  if (state.status === 'fortune') return forecastCards(campaign, party, BUDGET_A_CARD);
  for (const card of fortunes) checkRecord(card, 'fortune');
  const choices = choicesIn(state, campaign, party, fortunes.slice(0, MAX_KINDS));
  const attacks = BUDGET / choices.length;
  return Object.fromEntries(choices.map(([command, scenario]) => [command, simulate(scenario, attacks)]));
}

/** Returns the battles that each choice leads to. It does not cover the choice of a card. */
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

/** Returns the knights who are left in camp, grouped into parties, with the strongest first. */
function reserves({ knights, party }: KnightsView, court: readonly MobView[]): KnightView[][] {
  const waiting = knights
    .filter(({ id, hp }) => hp > 0 && !party.includes(id))
    .sort((a, b) => might(b, court) - might(a, court));
  const count = Math.ceil(waiting.length / PARTY_SIZE);
  return Array.from({ length: count }, (_, index) => waiting.slice(index * PARTY_SIZE, (index + 1) * PARTY_SIZE));
}

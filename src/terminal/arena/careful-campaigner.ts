// This is the built-in "careful" bot for the Knights campaign. It sees only what a player sees. It estimates its
// chances from averages, because simulating every choice in a thousand campaigns would take hours.
import { expected } from '../../core/errors.js';
import { ROAD_SPRING_HEALS } from '../../games/knights/campaign/constants.js';
import { bestOrder, menace, withFortune } from '../../games/knights/campaign/heuristics.js';
import { campaignOf, inDanger, mayFlee, roadInHand } from '../../games/knights/campaign/situation.js';
import { PARTY_SIZE, SIDES } from '../../games/knights/model/attributes.js';
import type { CampaignView, RoadView } from '../../games/knights/model/campaign-view.js';
import { hitChance, meanDamage, might } from '../../games/knights/model/damage.js';
import { cardOf } from '../../games/knights/model/fortune.js';
import type { KnightView } from '../../games/knights/model/knight.js';
import type { MobView } from '../../games/knights/model/mob.js';
import type { KnightsMove, KnightsView } from '../../games/knights/model/rules.js';
import { sum } from './statistics.js';

export interface CampaignPosition extends Omit<KnightsView, 'party'> {
  readonly campaign: CampaignView;
  readonly party: readonly KnightView[];
}

/** Has one method for each decision in a campaign. Cards, roads and monsters are numbered from 0. */
export interface CampaignStrategy {
  /** Picks the knights who go on the quest. An empty list means a day of rest. */
  party(position: CampaignPosition): readonly KnightView[];
  card(position: CampaignPosition): number;
  road(position: CampaignPosition): number;
  target(position: CampaignPosition): number;
  /** This is called only in battles where fleeing is allowed. */
  flee(position: CampaignPosition): KnightView | 'all' | undefined;
  goOn(position: CampaignPosition): boolean;
}

/** The bot treats a knight's life as worth `LIFE` experience points (XP), and full health as worth `HEALTH` XP. */
const LIFE = 200;
const HEALTH = 15;
/** The chance that a knight who is too weak for a battle dies before escaping from it. */
const CAUGHT = 0.12;
/** A knight with only this many health points is likely to run away from a battle. */
const MARGIN = 4;
/** A higher value makes the bot less likely to pick wounded knights for the party. */
const WOUND_WEIGHT = 3;
/** Multiplies the value of staying in a battle. A knight who stays earns XP, and also protects the others' XP. */
const STAYING_WEIGHT = 2;

export const CAREFUL: CampaignStrategy = {
  party({ knights, campaign: { lord } }) {
    const fitness = (knight: KnightView): number => might(knight, lord) * (knight.hp / knight.maxHp) ** WOUND_WEIGHT;
    return survivors(knights)
      .sort((a, b) => fitness(b) - fitness(a))
      .slice(0, PARTY_SIZE);
  },

  card({ party, campaign: { offer, chooser, roads, lord } }) {
    const foes = roads.length > 0 ? roads.flatMap(({ battles }) => battles.at(-1) ?? []) : survivors(lord);
    const waiting = party.filter(({ fortune }) => !fortune);
    const gain = (knight: KnightView, index: number): number =>
      Math.log(might(withFortune(knight, cardOf(expected(offer[index]))), foes) / might(knight, foes));
    const taker = expected(party.find(({ id }) => id === chooser));
    const others = waiting.filter((knight) => knight !== taker);
    return indexOfBest(
      offer,
      (_, index) => gain(taker, index) - 0.5 * Math.max(0, ...others.map((other) => gain(other, index))),
    );
  },

  road: ({ party, campaign }) => indexOfBest(campaign.roads, (road) => worthOfGoingOn(party, road, 0)),

  target: ({ party, monsters }) => monsters.indexOf(expected(bestOrder(party, monsters)[0])),

  flee({ party, monsters, victories, campaign }) {
    const exposed = party.filter((knight) => inDanger(knight, monsters));
    if (exposed.length === 0) return undefined;
    const road = roadOf(campaign);
    const wounds = woundsFrom(party, monsters);
    const prize = haulAfter(road, victories + 1);
    return exposed.find((knight) => {
      const wound = expected(wounds[party.indexOf(knight)]);
      const struck = 1 - Math.exp(-wound / 5);
      return LIFE * struck * deadliness(knight, monsters) > STAYING_WEIGHT * prize * lasts(knight.hp, wound);
    });
  },

  goOn: ({ party, victories, campaign }) =>
    worthOfGoingOn(party, roadOf(campaign), victories) > party.length * campaign.haul + restOf(party),
};

export function campaignPositionOf(view: KnightsView): CampaignPosition {
  return { ...view, party: view.party.map((id) => expected(view.knights[id - 1])), campaign: campaignOf(view) };
}

/** Turns a strategy into a function that returns the next commands. There are several only when a party is picked. */
export function following(player: CampaignStrategy): (position: CampaignPosition) => KnightsMove[] {
  return (position) => {
    const { status, campaign } = position;
    if (status === 'fortune') return [`take ${player.card(position) + 1}`];
    if (status === 'road') return [`road ${player.road(position) + 1}`];
    if (status === 'quest') return [player.goOn(position) ? 'y' : 'n'];
    if (status === 'camp') {
      const picks = player.party(position).map(({ id }): KnightsMove => `set active ${id}`);
      return picks.length > 0 ? [...picks, 'quest'] : ['rest'];
    }
    const leaver = mayFlee(roadInHand(campaign)) ? player.flee(position) : undefined;
    if (leaver) return [leaver === 'all' ? 'flee all' : `flee ${leaver.id}`];
    return [`attack ${player.target(position) + 1}`];
  };
}

export function carefulOrder(view: KnightsView): KnightsMove {
  const done = view.party.map((id) => `set active ${id}`);
  return expected(following(CAREFUL)(campaignPositionOf(view)).find((move) => !done.includes(move)));
}

export function survivors<T extends MobView>(side: readonly T[]): T[] {
  return side.filter(({ hp }) => hp > 0);
}

export function indexOfBest<T>(items: readonly T[], score: (item: T, index: number) => number): number {
  const scores = items.map(score);
  return scores.indexOf(Math.max(...scores));
}

function roadOf(campaign: CampaignView): RoadView {
  return expected(roadInHand(campaign));
}

function haulAfter({ battles, bounty, reward }: RoadView, victories: number): number {
  return victories === battles.length ? reward : bounty * victories;
}

function restOf(party: readonly KnightView[]): number {
  return HEALTH * sum(party.map(({ hp, maxHp }) => Math.min(1 / 3, 1 - hp / maxHp)));
}

/** Estimates the XP from more battles, minus the cost of wounds and risks, if the party stops at the best time. */
function worthOfGoingOn(party: readonly KnightView[], road: RoadView, victories: number): number {
  const loss = LIFE * (mayFlee(road) ? CAUGHT : 1);
  const margin = mayFlee(road) ? MARGIN : 0;
  const tallies = party.map((knight) => ({ knight, taken: 0, hp: knight.hp }));
  const worths = road.battles.slice(victories).map((group, fought) => {
    const wounds = woundsFrom(party, group);
    const haul = haulAfter(road, victories + fought + 1);
    const each = tallies.map((tally, index) => {
      const { maxHp, hp } = tally.knight;
      const wound = expected(wounds[index]);
      tally.taken += wound;
      tally.hp -= wound;
      const chance = lasts(tally.hp + tally.taken - margin, tally.taken);
      if (road.kind === 'spring') tally.hp = Math.min(maxHp, tally.hp + maxHp * ROAD_SPRING_HEALS);
      return chance * haul - (1 - chance) * loss - (HEALTH * (hp - tally.hp)) / maxHp;
    });
    return sum(each);
  });
  return Math.max(...worths);
}

/** Estimates the damage that each knight can expect from a battle. */
function woundsFrom(party: readonly KnightView[], monsters: readonly MobView[]): number[] {
  let elapsed = 0;
  const spells = bestOrder(party, monsters).map((monster) => {
    elapsed += menace(party, monster).rounds;
    return { monster, rounds: elapsed };
  });
  return party.map(
    (knight) => sum(spells.map(({ monster, rounds }) => rounds * meanDamage(monster, knight))) / party.length,
  );
}

/** Estimates the chance that a knight with `hp` survives `wound` (average damage), using roughly a bell curve. */
function lasts(hp: number, wound: number): number {
  const spread = Math.sqrt(7 * wound + (0.15 * wound) ** 2);
  return 1 / (1 + Math.exp((1.7 * (wound - hp)) / spread));
}

/** Returns the chance that the next attack that hits the knight kills the knight. */
function deadliness(knight: KnightView, monsters: readonly MobView[]): number {
  const blows = survivors(monsters).map(({ hitModifier, damageDie }) => ({
    lands: hitChance(hitModifier, knight.armor),
    fells: Math.max(0, 1 - (knight.hp - 1) / SIDES[damageDie]),
  }));
  return sum(blows.map(({ lands, fells }) => lands * fells)) / sum(blows.map(({ lands }) => lands));
}

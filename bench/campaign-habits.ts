// The fixed habits that are tried in place of each of the careful player's decisions.

import { inDanger } from '../src/games/knights/campaign/situation.js';
import { PARTY_SIZE } from '../src/games/knights/model/attributes.js';
import type { RoadView } from '../src/games/knights/model/campaign-view.js';
import { meanRoll } from '../src/games/knights/model/damage.js';
import type { FortuneView } from '../src/games/knights/model/fortune.js';
import type { KnightView } from '../src/games/knights/model/knight.js';
import type { MobView } from '../src/games/knights/model/mob.js';
import {
  CAREFUL,
  type CampaignPosition,
  type CampaignStrategy,
  indexOfBest,
  survivors,
} from '../src/terminal/arena/careful-campaigner.js';

const partyBy = (score: (knight: KnightView, position: CampaignPosition) => number): Partial<CampaignStrategy> => ({
  party: (position) =>
    survivors(position.knights)
      .sort((a, b) => score(b, position) - score(a, position))
      .slice(0, PARTY_SIZE),
});
const cardBy = (score: (card: FortuneView) => number): Partial<CampaignStrategy> => ({
  card: ({ campaign }) => indexOfBest(campaign.offer, score),
});
const roadBy = (score: (road: RoadView, index: number) => number): Partial<CampaignStrategy> => ({
  road: ({ campaign }) => indexOfBest(campaign.roads, score),
});
const targetBy = (score: (monster: MobView) => number): Partial<CampaignStrategy> => ({
  target: ({ monsters }) =>
    indexOfBest(monsters, (monster) => (monster.hp > 0 ? score(monster) : Number.NEGATIVE_INFINITY)),
});
const exposed = ({ party, monsters }: CampaignPosition): KnightView | undefined =>
  party.find((knight) => inDanger(knight, monsters));

const SAME_FOUR = partyBy(() => 0);
const NEVER_FLEE: Partial<CampaignStrategy> = { flee: () => undefined };
const ALWAYS_ON: Partial<CampaignStrategy> = { goOn: () => true };

/** Always the same four while they last, and never back. Its cards, roads and targets are still the careful player's. */
export const STUBBORN: CampaignStrategy = { ...CAREFUL, ...SAME_FOUR, ...NEVER_FLEE, ...ALWAYS_ON };

export const HABITS: Readonly<Record<string, Readonly<Record<string, Partial<CampaignStrategy>>>>> = {
  Party: {
    'the same four': SAME_FOUR,
    'the most experienced': partyBy(({ xp }) => xp),
    'by rota': partyBy(({ id }, { campaign }) => -((Math.floor((id - 1) / PARTY_SIZE) + campaign.day) % 3)),
    'the least wounded': partyBy(({ hp, maxHp }) => hp / maxHp),
  },
  Fortune: {
    'first card': cardBy(() => 0),
    'most armor': cardBy(({ armorBonus }) => armorBonus),
    'most health': cardBy(({ hpBonus }) => hpBonus),
  },
  Road: {
    easiest: roadBy(({ level }) => -level),
    middle: roadBy((_, index) => Number(index === 1)),
    hardest: roadBy(({ level }) => level),
    'a spring, else the middle': roadBy(({ kind }, index) => (kind === 'spring' ? 2 : Number(index === 1))),
    'best paid': roadBy(({ reward }) => reward),
  },
  Target: {
    first: targetBy(() => 0),
    weakest: targetBy(({ hp }) => -hp),
    'biggest die': targetBy(meanRoll),
  },
  Fleeing: {
    never: NEVER_FLEE,
    'each at his first danger': { flee: exposed },
    'all at the first danger': { flee: (position) => exposed(position) && 'all' },
  },
  'Going on': {
    always: ALWAYS_ON,
    never: { goOn: () => false },
    'once only': { goOn: ({ victories }) => victories < 2 },
  },
};

import { capitalize } from '../../../core/text/format.js';
import { wrap } from '../../../core/text/layout.js';
import { campaignOf, isLastDay, roadInHand, stopsOf } from '../campaign/situation.js';
import type { CampaignView, Stop } from '../model/campaign-view.js';
import type { KnightsEvent } from '../model/events.js';
import type { MobView } from '../model/mob.js';
import { type KnightsView, monsterName, partyOf } from '../model/rules.js';
import {
  CAMPAIGN_RULES,
  campaignPrompt,
  describeBand,
  describeChoices,
  describeRoad,
  describeScoreParts,
  describeService,
  describeStops,
  summarize,
} from './campaign-wording.js';
import type { Cards } from './cards.js';
import type { Report } from './game-view.js';
import { progressOf } from './wording.js';

/** Returns the lines of text for a campaign's report, or undefined if the report looks the same in a classic game. */
export function campaignSheet(cards: Cards, report: Report, state: KnightsView): string[] | undefined {
  const campaign = campaignOf(state);
  const ask = (stops: readonly Stop[] = []): string[] => [
    ...describeStops(stops, state).flatMap((why) => cards.prose(why, 'gold')),
    ...cards.prose(campaignPrompt(state)),
  ];
  switch (report.type) {
    case 'opening':
      return [...CAMPAIGN_RULES, '', ...sheet(cards, state, campaign), '', ...ask(stopsOf([], state))];
    case 'roster':
      return company(cards, state, campaign);
    case 'roads':
      return scout(cards, campaign);
    case 'forecast':
      return describeChoices(report.forecast, state);
    case 'played': {
      const story = storyOf(cards, report.events, state);
      const picking = report.events.every(({ type }) => type === 'joined' || type === 'left');
      return picking && report.events.length > 0
        ? story
        : [...story, '', ...sheet(cards, state, campaign), '', ...ask(report.stops)];
    }
    default:
      return undefined;
  }
}

function storyOf(cards: Cards, events: readonly KnightsEvent[], state: KnightsView): string[] {
  const summary = summarize(events);
  const told = events.filter(({ type }) => (type === 'attack' ? cards.rolls : type !== 'battle' || !summary));
  return [...(summary ? [summary] : []), ...told.flatMap((event) => cards.event(event, state))];
}

function sheet(cards: Cards, state: KnightsView, campaign: CampaignView): string[] {
  const party = partyOf(state).map((knight) => ['', knight, knight.id === campaign.chooser ? 'chooses' : ''] as const);
  const against = (monsters: readonly MobView[], target?: number | null): string[] =>
    cards.fighters([...party, ...foes(monsters, target)]);
  switch (state.status) {
    case 'camp': {
      const heading = cards.paint('title', capitalize(progressOf(state)));
      const ahead = isLastDay(campaign) ? cards.fighters(foes(campaign.lord)) : roadList(cards, campaign, false);
      return [heading, ...company(cards, state, campaign), '', ...ahead];
    }
    case 'fortune':
      return [
        ...cards.fighters(party),
        ...cards.fortunes(campaign.offer.map((fortune, index) => [`${index + 1})`, fortune])),
      ];
    case 'road':
      return [...cards.fighters(party), '', ...roadList(cards, campaign, true)];
    case 'battle':
      return against(state.monsters, campaign.target);
    case 'quest':
      return [cards.paint('title', 'Ahead:'), ...against(roadInHand(campaign)?.battles[state.victories] ?? [])];
    default:
      return chronicle(cards, state, campaign);
  }
}

function foes(monsters: readonly MobView[], target?: number | null): (readonly [string, MobView, string])[] {
  return monsters.flatMap((monster, index) => {
    const named = { ...monster, name: monsterName(monsters, index) };
    return monster.hp > 0 ? [[`${index + 1})`, named, index + 1 === target ? 'target' : ''] as const] : [];
  });
}

function company(cards: Cards, { knights, party }: KnightsView, { company }: CampaignView): string[] {
  const rows = knights.flatMap((knight, index) => {
    const { level, nextLevelAt, fellOnDay } = company[index] ?? {};
    const remark = `${level} (${knight.xp}/${nextLevelAt})${party.includes(knight.id) ? cards.paint('gold', ' party') : ''}`;
    return fellOnDay === null ? [[String(knight.id), knight, remark] as const] : [];
  });
  return cards.fighters(rows, 'Level (XP)');
}

function roadList(cards: Cards, { roads }: CampaignView, withBattles: boolean): string[] {
  return roads.flatMap((road, index) => [
    ...cards.prose(`${index + 1}) ${describeRoad(road)}`, 'gold'),
    ...(withBattles ? road.battles.flatMap((band) => wrap(describeBand(band), 74).map((line) => `     ${line}`)) : []),
  ]);
}

function scout(cards: Cards, { roads, lord }: CampaignView): string[] {
  const bands = (battles: readonly (readonly MobView[])[]): string[] =>
    cards.fighters(
      battles.flatMap((band, battle) =>
        band.map((monster, index) => [index ? '' : `${battle + 1}.`, monster, ''] as const),
      ),
    );
  return [
    ...roads.flatMap((road, index) => [
      ...cards.prose(`${index + 1}) ${describeRoad(road)}`, 'gold'),
      ...bands(road.battles),
      '',
    ]),
    cards.paint('bad', 'The lord and his guards'),
    ...bands([lord]),
  ];
}

function chronicle(cards: Cards, { knights }: KnightsView, campaign: CampaignView): string[] {
  const entries = campaign.company.toSorted((a, b) => b.dealt - a.dealt);
  return [
    cards.paint('title', 'The chronicle'),
    ...entries.flatMap((service) =>
      cards.prose(`${knights[service.id - 1]?.name}: ${describeService(service, campaign)}`),
    ),
    '',
    cards.paint('title', 'The score'),
    ...cards.prose(describeScoreParts(campaign)),
  ];
}

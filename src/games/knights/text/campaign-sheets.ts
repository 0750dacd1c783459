import { capitalize } from '../../../core/text/format.js';
import { wrap } from '../../../core/text/layout.js';
import { campaignOf, isLastDay, roadInHand } from '../campaign/situation.js';
import { stopsOf } from '../campaign/stops.js';
import type { CampaignView, Stop } from '../model/campaign-view.js';
import type { KnightsEvent } from '../model/events.js';
import { monsterName, partyOf } from '../model/lookup.js';
import type { MobView } from '../model/mob.js';
import type { KnightsView } from '../model/rules.js';
import {
  CAMPAIGN_WORDING,
  describeBand,
  describeForecast,
  describeRoad,
  describeScore,
  describeService,
  describeStops,
  summarize,
} from './campaign-wording.js';
import type { Report } from './game-view.js';
import { Sheets } from './sheets.js';

/** Draws a campaign for the console: what has happened, then whatever the next decision rests on. */
export class CampaignSheets extends Sheets {
  override lines(report: Report, state: KnightsView): string[] {
    const campaign = campaignOf(state);
    const ask = (stops: readonly Stop[] = []): string[] => [
      ...describeStops(stops, state).flatMap((why) => this.cards.prose(why, 'gold')),
      ...this.cards.prose(CAMPAIGN_WORDING.prompt(state)),
    ];
    switch (report.type) {
      case 'opening':
        return [...CAMPAIGN_WORDING.rules, '', ...this.#sheet(state, campaign), '', ...ask(stopsOf([], state))];
      case 'roster':
        return this.#company(state, campaign);
      case 'roads':
        return this.#scout(campaign);
      case 'forecast':
        return describeForecast(report.forecast, state);
      case 'played': {
        const story = this.#story(report.events, state);
        const picking = report.events.every(({ type }) => type === 'joined' || type === 'left');
        return picking && report.events.length > 0
          ? story
          : [...story, '', ...this.#sheet(state, campaign), '', ...ask(report.stops)];
      }
      default:
        return super.lines(report, state);
    }
  }

  #story(events: readonly KnightsEvent[], state: KnightsView): string[] {
    const summary = summarize(events);
    const told = events.filter(({ type }) => (type === 'attack' ? this.rolls : type !== 'battle' || !summary));
    return [...(summary ? [summary] : []), ...told.flatMap((event) => this.cards.event(event, state))];
  }

  #sheet(state: KnightsView, campaign: CampaignView): string[] {
    const party = partyOf(state).map(
      (knight) => ['', knight, knight.id === campaign.chooser ? 'chooses' : ''] as const,
    );
    const against = (monsters: readonly MobView[], target?: number | null): string[] =>
      this.cards.fighters([...party, ...this.#foes(monsters, target)]);
    switch (state.status) {
      case 'camp': {
        const heading = this.paint('title', capitalize(CAMPAIGN_WORDING.progress(state)));
        const ahead = isLastDay(campaign)
          ? this.cards.fighters(this.#foes(campaign.lord))
          : this.#roads(campaign, false);
        return [heading, ...this.#company(state, campaign), '', ...ahead];
      }
      case 'fortune':
        return [
          ...this.cards.fighters(party),
          ...this.cards.fortunes(campaign.offer.map((fortune, index) => [`${index + 1})`, fortune])),
        ];
      case 'road':
        return [...this.cards.fighters(party), '', ...this.#roads(campaign, true)];
      case 'battle':
        return against(state.monsters, campaign.target);
      case 'quest':
        return [this.paint('title', 'Ahead:'), ...against(roadInHand(campaign)?.battles[state.victories] ?? [])];
      default:
        return this.#chronicle(state, campaign);
    }
  }

  #foes(monsters: readonly MobView[], target?: number | null): (readonly [string, MobView, string])[] {
    return monsters.flatMap((monster, index) =>
      monster.hp > 0
        ? [
            [
              `${index + 1})`,
              { ...monster, name: monsterName(monsters, index) },
              index + 1 === target ? 'target' : '',
            ] as const,
          ]
        : [],
    );
  }

  #company({ knights, party }: KnightsView, { company }: CampaignView): string[] {
    const rows = knights.flatMap((knight, index) => {
      const { level, nextLevelAt, fellOnDay } = company[index] ?? {};
      const remark = `${level} (${knight.xp}/${nextLevelAt})${party.includes(knight.id) ? this.paint('gold', ' party') : ''}`;
      return fellOnDay === null ? [[String(knight.id), knight, remark] as const] : [];
    });
    return this.cards.fighters(rows, 'Level (XP)');
  }

  #roads({ roads }: CampaignView, withBattles: boolean): string[] {
    return roads.flatMap((road, index) => [
      ...this.cards.prose(`${index + 1}) ${describeRoad(road)}`, 'gold'),
      ...(withBattles
        ? road.battles.flatMap((band) => wrap(describeBand(band), 74).map((line) => `     ${line}`))
        : []),
    ]);
  }

  /** Every figure of every monster ahead. */
  #scout({ roads, lord }: CampaignView): string[] {
    const bands = (battles: readonly (readonly MobView[])[]): string[] =>
      this.cards.fighters(
        battles.flatMap((band, battle) =>
          band.map((monster, index) => [index ? '' : `${battle + 1}.`, monster, ''] as const),
        ),
      );
    return [
      ...roads.flatMap((road, index) => [
        ...this.cards.prose(`${index + 1}) ${describeRoad(road)}`, 'gold'),
        ...bands(road.battles),
        '',
      ]),
      this.paint('bad', 'The lord and his guards'),
      ...bands([lord]),
    ];
  }

  #chronicle({ knights }: KnightsView, campaign: CampaignView): string[] {
    const entries = campaign.company.toSorted((a, b) => b.dealt - a.dealt);
    return [
      this.paint('title', 'The chronicle'),
      ...entries.flatMap((service) =>
        this.cards.prose(`${knights[service.id - 1]?.name}: ${describeService(service, campaign)}`),
      ),
      '',
      this.paint('title', 'The score'),
      ...this.cards.prose(describeScore(campaign)),
    ];
  }
}

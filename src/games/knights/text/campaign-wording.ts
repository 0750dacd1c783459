import type { Question } from '../../../core/controller.js';
import { count, figure, list, percent } from '../../../core/text/format.js';
import { haulAfter } from '../campaign/roads.js';
import { campaignOf, isLastDay, mayFlee, nextLord, roadInHand, scoreParts } from '../campaign/situation.js';
import { PARTY_SIZE } from '../model/attributes.js';
import type { CampaignView, Prospect, Prospects, RoadView, Service, Stop } from '../model/campaign-view.js';
import type { AttackEvent, KnightsEvent } from '../model/events.js';
import type { MobView } from '../model/mob.js';
import { type KnightsView, knightOf, monsterName, partyOf } from '../model/rules.js';

export const CAMPAIGN_RULES: readonly string[] = [
  'You have ten days to ready a company for the lord of the deep. Each day, send',
  'a party down one of three roads. XP counts only when it is brought home, and',
  'buys levels; a third victory triples it. Wounds heal in camp, and for those who',
  'turn back early. A knight who falls is out for good.',
];

export function campaignPrompt(state: KnightsView): string {
  const campaign = campaignOf(state);
  const lastDay = isLastDay(campaign);
  switch (state.status) {
    case 'camp': {
      const party = list(partyOf(state).map(({ name }) => name));
      if (party) return `The party is ${party}. Type quest${lastDay ? '' : ', rest'} or odds.`;
      const some = state.knights.flatMap(({ id, hp }) => (hp > 0 ? id : [])).slice(0, PARTY_SIZE);
      return `Pick a party, as in "party ${some.join(' ')}"${lastDay ? '' : ', or type rest'}. Type help for more.`;
    }
    case 'fortune':
      return `Which fortune does ${knightOf(state, campaign.chooser ?? 0)?.name} take? Type its number, take NAME or odds.`;
    case 'road':
      return 'Which road? Type its number, or odds.';
    case 'battle':
      return `Orders? Type a monster's number${campaign.target ? ', fight' : ''}${mayFlee(roadInHand(campaign)) ? ', flee X, flee all' : ''} or odds.`;
    case 'quest':
      return `The haul is ${campaign.haul} XP each. Type y to go on, n to bring it home, or odds.`;
    default: {
      const next = nextLord(state);
      const offer = next ? `next for the lord of level ${next}, new for this level again,` : 'new to play again,';
      return `Your score is ${figure(campaign.score)}. Type ${offer} or quit.`;
    }
  }
}

/** Says why a battle has paused for the player, in one sentence for each type of reason. */
export function describeStops(stops: readonly Stop[], state: KnightsView): string[] {
  const about = (wanted: Stop['reason'], say: (who: string, are: string) => string): string[] => {
    const names = stops
      .filter(({ reason }) => reason === wanted)
      .map((stop) => {
        if ('monster' in stop) return monsterName(state.monsters, stop.monster);
        return 'knight' in stop ? (knightOf(state, stop.knight)?.name ?? '') : '';
      });
    return names.length > 0 ? [say(list(names), names.length > 1 ? 'are' : 'is')] : [];
  };
  return [
    ...about('first-round', () => 'The battle waits for your first order.'),
    ...about('long-battle', () => 'The battle drags on.'),
    ...about('monster-fell', (who, are) => `${who} ${are} down: choose the next target.`),
    ...about('knight-fell', (who, are) => `${who} ${are} down: the rest may still flee.`),
    ...about('danger', (who) => `${who} could fall to the next blow.`),
  ];
}

export function describeScoreParts(campaign: CampaignView): string {
  const { levels, wounds, victory, survivors } = scoreParts(campaign);
  const parts = { 'levels gained': levels, 'wounding the lord and his guards': wounds, victory, survivors };
  const earned = Object.entries(parts).flatMap(([what, points]) => (points > 0 ? `${figure(points)} for ${what}` : []));
  return earned.length > 0 ? `${list(earned)}.` : 'No level was gained, and the lord is unhurt.';
}

export function describeBand(monsters: readonly MobView[]): string {
  return monsters.map(({ name, hp }) => `${name} ${hp}`).join(', ');
}

export function describeRoad({ name, level, reward, note }: RoadView): string {
  return `${name}: level ${level}, ${reward} XP${note ? ` (${note.toLowerCase()})` : ''}`;
}

export function describeRoads({ campaign }: KnightsView): string {
  const roads = campaign?.roads.map(
    (road, index) => `${index + 1}) ${describeRoad(road)}: ${road.battles.map(describeBand).join('; ')}.`,
  );
  return [...(roads ?? []), `The lord and his guards: ${describeBand(campaign?.lord ?? [])}.`].join(' ');
}

/** Sums up the damage in the rounds that one command played, in one sentence. */
export function summarize(events: readonly KnightsEvent[]): string | undefined {
  const attacks = events.filter((event) => event.type === 'attack');
  const [first, last] = [attacks[0]?.round, attacks.at(-1)?.round];
  const damage = (by: AttackEvent['by']): number =>
    attacks.reduce((total, attack) => total + (attack.by === by ? attack.damage : 0), 0);
  if (!first) return undefined;
  return `${first === last ? `Round ${first}` : `Rounds ${first} to ${last}`}: the party deals ${damage('knight')} and takes ${damage('monster')}.`;
}

function describeProspect({ win, falls }: Prospect): string {
  return `${percent(win)} to win, ${falls.toFixed(1)} to fall`;
}

export function describeChoices(forecast: Prospects, state: KnightsView): string[] {
  const trial = state.status === 'fortune' ? ['In a trial battle that is an even chance without the card:'] : [];
  const lines = Object.entries(forecast).flatMap(([command, prospect]) => {
    const [verb = '', number] = command.split(' ');
    const index = Number(number) - 1;
    const name = new Map(
      Object.entries({
        road: state.campaign?.roads[index]?.name,
        take: state.campaign?.offer[index]?.name,
        attack: monsterName(state.monsters, index),
        flee: state.knights[index]?.name,
      }),
    ).get(verb);
    const heading = `${command}${name ? ` (${name})` : ''}:`;
    const road = state.campaign?.roads[index];
    if (!prospect.battles || !road) return `${heading} ${describeProspect(prospect)}.`;
    const legs = prospect.battles.map(
      (leg, before) =>
        `  ${`${count(before + 1, 'battle')}:`.padEnd(10)} ${describeProspect(leg)}, ${haulAfter(road, before + 1)} XP.`,
    );
    return [heading, ...legs];
  });
  return lines.length > 0
    ? [...trial, ...lines]
    : [state.status === 'camp' ? 'There are odds to tell once a party is picked.' : 'There is no choice left to make.'];
}

export function describeService(service: Service, { days }: CampaignView): string {
  const { level, quests, felled, dealt, flights, fellOnDay } = service;
  const fate =
    fellOnDay === null ? 'Still stands.' : fellOnDay > days ? 'Fell before the lord.' : `Fell on day ${fellOnDay}.`;
  if (quests === 0 && dealt === 0) return `Kept the camp. ${fate}`;
  const deeds = [
    `Level ${level}`,
    count(quests, 'quest'),
    `felled ${felled}`,
    `dealt ${dealt}`,
    flights > 0 && (flights === 1 ? 'fled once' : `fled ${flights} times`),
  ];
  return `${deeds.filter(Boolean).join(', ')}. ${fate}`;
}

/** Returns a question to confirm fleeing, or resting when nobody is hurt. Other moves need no confirmation. */
export function questionOf(move: string, state: KnightsView): Question | undefined {
  const { campaign, knights, party } = state;
  if (!campaign) return undefined;
  if (move === 'rest' && !knights.some(({ hp, maxHp }) => hp > 0 && hp < maxHp)) {
    const next = isLastDay({ ...campaign, day: campaign.day + 1 })
      ? 'the lord comes'
      : `day ${campaign.day + 1} begins`;
    return { action: 'Let the day pass', price: `Nobody is wounded, so a rest gains nothing. Then ${next}.` };
  }
  if (!move.startsWith('flee ')) return undefined;
  const who = move === 'flee all' ? 'Each knight' : knightOf(state, Number(move.slice('flee '.length)))?.name;
  const share = `${who} goes home with ${Math.floor(campaign.haul / 2)} XP, which is half the haul.`;
  return move === 'flee all' || party.length === 1
    ? { action: 'Give up the quest', price: `${share} The quest ends, and so does the day.` }
    : { action: 'Send him home', price: `${share} The party fights on without him.` };
}

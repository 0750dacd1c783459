import type { Question } from '../../../core/controller.js';
import { isLastDay } from '../campaign/situation.js';
import { knightOf } from '../model/lookup.js';
import type { KnightsView } from '../model/rules.js';

/** Returns the question to ask before a pointless rest or a flight. No other move of Knights needs one. */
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

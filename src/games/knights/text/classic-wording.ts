import { count, figure, list, printable } from '../../../core/text/format.js';
import { partyOf } from '../model/lookup.js';
import { totalXp } from '../model/tally.js';
import type { RulesWording } from './rules-wording.js';

export const CLASSIC_WORDING: RulesWording = {
  rules: [
    'Pick a party of up to four knights and send it on quests for XP.',
    'An attack hits when D20 + hit is greater than the armor. Wounds stay until a',
    'knight leaves the party. A knight who falls is carried home and healed.',
  ],
  promptsAfterMoves: false,
  title: ({ title, seed }) => title ?? `Seed ${printable(seed ?? '')}`,
  progress: ({ knights, status }) => `${figure(totalXp(knights))} XP${status === 'quest' ? ', on a quest' : ''}`,
  prompt(state) {
    if (state.status === 'quest') return 'Go on? Type y to fight again, n to return to camp, or odds.';
    if (state.party.length === 0) return 'Type ls to see the knights, "party 1 2 3 4" to pick some, or help.';
    return `The party is ${list(partyOf(state).map(({ name }) => name))}. Type quest to set out.`;
  },
  questEnded(victories) {
    if (victories === 0) return 'The quest is over. Back in camp.';
    return `The quest is over, with ${count(victories, 'victory', 'victories')}. Back in camp.`;
  },
};

import { figure, percent } from '../../core/text/format.js';
import { table } from '../../core/text/layout.js';
import type { Account, KnightAccount } from './account.js';

/** Says how the knights met the lord, as in "You met the lord at level 4, with 82% health and 31 oil: 64% to win." */
export function describeMeeting({ meeting }: Account): string {
  if (!meeting) return '';
  const { level, health, oil, chance } = meeting;
  return `You met the lord at level ${level}, with ${percent(health)} health and ${oil} oil: ${percent(chance)} to win.`;
}

/** Says what a knight's traits did, as in "Bow dealt 58, Shield saved 21". A trait that did neither is left out. */
export function describeDeeds({ traits }: KnightAccount): string {
  const deeds = traits.flatMap(({ trait, dealt, saved }) => {
    const parts = [dealt > 0 && `dealt ${dealt}`, saved > 0 && `saved ${saved}`].filter(Boolean);
    return parts.length > 0 ? `${trait} ${parts.join(' and ')}` : [];
  });
  return deeds.join(', ');
}

/** Writes a whole account as lines of plain text. A long sentence is not wrapped. */
export function describeAccount(account: Account): string[] {
  const { score, parts, knights, decider, choices } = account;
  const damage = knights.map((knight) => [knight.name, `${knight.dealt}`, `${knight.taken}`, describeDeeds(knight)]);
  const blocks = [
    [describeMeeting(account), decider ?? ''].filter(Boolean),
    choices.length > 0 ? ['The costliest choices:', ...choices.map(({ text }) => `- ${text}`)] : [],
    decider ? table([['Whole descent', 'Dealt', 'Taken', 'Traits'], ...damage], 'lrrl') : [],
    [`Score: ${figure(score)} (${parts.map(({ name, points }) => `${name}: ${figure(points)}`).join('; ')}).`],
  ];
  return blocks.filter((block) => block.length > 0).flatMap((block, index) => (index > 0 ? ['', ...block] : block));
}

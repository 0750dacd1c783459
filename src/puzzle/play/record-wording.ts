import { capitalize, count, figure } from '../../core/text/format.js';
import type { Review } from '../coach/review.js';
import type { Totals } from '../records.js';

const SQUARES = 10;

export function describeTotals({ played, won, streak, longestStreak }: Totals): string {
  if (played === 0) return 'A fresh start. Win a daily to begin a streak.';
  return `${figure(won)} won of ${figure(played)} played. Daily streak ${streak}, longest ${longestStreak}.`;
}

export function starsOf(stars: number, unicode = true): string {
  return (unicode ? '★' : '*').repeat(stars).padEnd(3, unicode ? '☆' : '.');
}

/**
 * Writes a daily puzzle's result for the player to share. Each square is a tenth of the game, and is orange if moves
 * were wasted in that part. So the text shows when moves were wasted, but does not reveal the solution.
 */
export function shareText(game: string, date: string, review: Review, streak: number): string {
  const { stars, moves, wasted, hints, turns } = review;
  const squares = Array.from({ length: SQUARES }, (_, square) => {
    const part = turns.slice(Math.floor((square * moves) / SQUARES), Math.floor(((square + 1) * moves) / SQUARES));
    return part.some((turn) => turn.wasted > 0) ? '🟧' : '🟩';
  });
  const facts = [
    count(moves, 'move'),
    `${wasted} wasted`,
    hints > 0 && count(hints, 'hint'),
    streak > 1 && `streak ${streak}`,
  ];
  return `Underhall ${capitalize(game)} ${date} ${starsOf(stars)}\n${squares.join('')}\n${facts.filter(Boolean).join(', ')}`;
}

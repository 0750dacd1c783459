import { count, figure } from '../../core/text/format.js';
import { lacksOnlyProof, type Par, type Review, type Score } from './review.js';
import { THROWN_AWAY } from './verdict.js';

export function describePar({ moves, proven }: Par): string {
  if (moves === null) return proven ? 'No safe win exists' : 'Par unknown';
  return `${proven ? 'Par' : 'Best known'} ${moves}`;
}

/** Puts a score into a sentence, such as "Par 27, 2 moves wasted, 1 hint: 2 stars of 3." */
export function describeScore(score: Score, namesStars = true): string {
  const { status, par, wasted, proven, stars, hints, undoneDeaths } = score;
  const penalty = status === 'lost' && wasted >= THROWN_AWAY ? ` (losing counts as ${THROWN_AWAY})` : '';
  const facts = [
    par &&
      (stars > 0 && par.proven && par.moves === null ? 'No par, since no win here is a safe one' : describePar(par)),
    `${count(wasted, 'move')} wasted${proven ? '' : ' as far as is known'}${penalty}`,
    hints > 0 && count(hints, 'hint'),
    undoneDeaths > 0 && `${count(undoneDeaths, 'death')} undone`,
  ];
  const rating = namesStars && stars > 0 ? `: ${count(stars, 'star')} of 3` : '';
  const excuse = lacksOnlyProof(score)
    ? ' The third star needs a proof that nothing was wasted, and none was found.'
    : '';
  return `${facts.filter(Boolean).join(', ')}${rating}.${excuse}`;
}

export function describeReview(review: Review): string[] {
  const moves = count(review.moves, 'move');
  const standing = { playing: `Unfinished after ${moves}.`, won: `Won in ${moves}.`, lost: `Lost after ${moves}.` };
  const untold = review.turns.filter(
    (turn) => turn.wasted > 0 && !review.lessons.some(({ number }) => number === turn.number),
  );
  const unplaced = review.turns.reduce((left, turn) => left - turn.wasted, review.wasted);
  const lines = [`${standing[review.status]} ${describeScore(review)}`];
  for (const { number, remark } of review.lessons) lines.push(`Move ${number}: ${remark}`);
  if (untold.length > 0)
    lines.push(`${unplaced > 0 ? 'More' : 'The rest'} was lost on ${count(untold.length, 'other move')}.`);
  if (unplaced > 0) lines.push(`No single move can be blamed for ${figure(unplaced)} of the waste.`);
  if (review.wasted === 0 && review.moves > 0)
    lines.push(
      review.proven ? 'Every move was a best one, on what you knew at the time.' : 'No better move was found.',
    );
  return lines;
}

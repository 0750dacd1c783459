// The third star needs a proof that no move was wasted. If the reviewer's usual searches find neither waste nor a proof,
// this file searches much longer, in only the few positions that decide the question.

import { expected } from '../../core/errors.js';
import type { Puzzle, PuzzleDefinition, PuzzleView } from '../definition.js';
import { FULL_BUDGET } from '../solver.js';
import { type Outlook, outlookOf } from './outlook.js';
import { parFrom, parOf } from './par.js';
import { foresee, observeTurns, type PlayedGame } from './played-game.js';
import { lacksOnlyProof, type Review, summarize } from './review.js';
import { mostWasteOf, seriesOf } from './series.js';
import { Hindsight, type SearchedTurn } from './verdict.js';

/** This is about ten seconds of work. */
const LONG_BUDGET = { steps: 10 * FULL_BUDGET, isPatient: true };

/** Reviews a win again with longer searches, if they could earn it three stars. Otherwise returns `review` itself. */
export function settleThirdStar(
  definition: PuzzleDefinition<Puzzle>,
  game: PlayedGame<Puzzle>,
  searched: readonly SearchedTurn[],
  review: Review,
): Review {
  const { solver } = definition;
  if (review.status !== 'won' || review.hints > 0 || review.stars === 3) return review;
  const hasSecrets = solver.reveal(game.setup).spoiler !== undefined;
  let latest = review;
  // A safe win at par wastes nothing, even if a way around a hidden teleport looks like waste.
  if (hasSecrets && review.par?.proven === false && review.par.moves === review.moves)
    latest = summarize(solver, game, searched, parOf(solver.solveSetup(game.setup, LONG_BUDGET)), 0);
  if (!lacksOnlyProof(latest)) return latest;

  const surer = searchLonger(definition, game, searched);
  return summarize(solver, game, surer, !hasSecrets && surer[0] ? parFrom(surer[0].before) : latest.par, 0);
}

/** Returns the same moves, with a longer search at both ends of each series that may have wasted a move. */
function searchLonger(
  definition: PuzzleDefinition<Puzzle>,
  game: PlayedGame<Puzzle>,
  searched: readonly SearchedTurn[],
): SearchedTurn[] {
  const { solver } = definition;
  const hindsight = new Hindsight(searched);
  const doubtful = seriesOf(searched).filter((series) => mostWasteOf(series, hindsight) > 0);
  const ends = new Set(doubtful.flatMap(({ start, end }) => [start, end]).filter(({ proven }) => !proven));
  const budget = { ...LONG_BUDGET, steps: LONG_BUDGET.steps / ends.size };
  const surer = new Map<Outlook, Outlook>();
  const searchAgain = (old: Outlook, view: PuzzleView): void => {
    if (!ends.delete(old)) return;
    const guess = { plans: [hindsight.planFrom(old)], lowerBound: old.lowerBound };
    const found = outlookOf(solver, view, guess, () => budget);
    surer.set(old, found);
  };
  for (const seen of observeTurns(definition, game)) {
    const { before, foreseen } = expected(searched[seen.before.moves]);
    searchAgain(before, seen.before);
    searchAgain(foreseen, foresee(solver, seen).view);
  }
  const latest = (old: Outlook): Outlook => surer.get(old) ?? old;
  return searched.map(({ turn, before, foreseen, after }) => ({
    turn,
    before: latest(before),
    foreseen: latest(foreseen),
    after: latest(after),
  }));
}

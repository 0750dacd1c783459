import { parametersOf } from '../ui/router.js';
import type { SaveSummary } from './database.js';

const FINISHED_GAMES_KEPT = 30;

export const isDaily = (link: string): boolean => parametersOf(link).has('daily');

/**
 * Returns the games that a player may want to continue. These are the unfinished games, and the latest board of each
 * set that has more boards to come. The summaries must be in order, with the latest first.
 */
export function underWay(summaries: readonly SaveSummary[]): SaveSummary[] {
  const latestOfSet = new Map(summaries.toReversed().map((summary) => [summary.set?.fingerprint, summary]));
  return summaries.filter(
    (each) => !each.finished || (each.set?.goesOn && latestOfSet.get(each.set.fingerprint) === each),
  );
}

/**
 * Returns the games to delete when the game `open` is opened: the oldest ended games, and unplayed boards from the same
 * set of boards. Daily puzzles have their own limit, so playing many levels never deletes a daily puzzle.
 */
export function unwantedGames(summaries: readonly SaveSummary[], open: SaveSummary | undefined): SaveSummary[] {
  const tooOld = [true, false].flatMap((daily) =>
    summaries.filter(({ finished, link }) => finished && isDaily(link) === daily).slice(FINISHED_GAMES_KEPT),
  );
  const onlyLookedAt = summaries.filter(
    ({ untouched, set }) => untouched && set && set.fingerprint === open?.set?.fingerprint,
  );
  return [...tooOld, ...onlyLookedAt].filter((summary) => summary !== open);
}

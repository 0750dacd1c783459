// The solver for any terrain and any class of member. It plays the real classes, so it suits small boards only.
import { findAny, findShortest, type Searchable } from '../../../puzzle/search.js';
import type { Budget, Solution } from '../../../puzzle/solver.js';
import { placesOf } from '../rules/directions.js';
import { isUnsafe } from '../rules/events.js';
import type { CavesGame, CavesView } from '../rules/game.js';
import { type CavesMove, letterOf } from '../rules/moves.js';
import { TERRAIN } from '../rules/terrain.js';
import { inReadableOrder } from './order.js';

/** The most that the first, quick search for a shortest plan takes. It settles every graded puzzle. */
const QUICK_STEPS = 1_500_000;

/** Ranking a position by its looks takes about this many times as long as reaching it. */
const RANKING_COST = 4;

const SWITCHED = Object.values(TERRAIN).flatMap(({ active }) => active ?? []);

/** The shortest safe win from the position of a game in play, or the best that the budget finds. `guess` may be one. */
export function solveGame(
  game: CavesGame,
  budget: Budget = {},
  guess?: () => readonly CavesMove[] | undefined,
): Solution<CavesMove> {
  const { steps = Infinity, expired, onSpent } = budget;
  const safe = safePlay(game);
  const quick = Math.min(steps, QUICK_STEPS);
  let solution = findShortest(safe, { ...budget, steps: quick });
  let found: readonly CavesMove[] | undefined;
  if (solution.status === 'unknown' && steps > quick) {
    // Any plan comes before a proof, since the time may run out.
    const guessed = winningPart(safe, guess?.() ?? []);
    // With a plan in hand, a hint should not wait long for a better one.
    const half = Math.min((steps - quick) / 2, guessed && !expired ? QUICK_STEPS : Infinity);
    const ranked: Budget = { expired, steps: half / RANKING_COST, onSpent: (spent) => onSpent?.(spent * RANKING_COST) };
    const searched = findAny(safe, ranked, rankByNovelty(game));
    found = searched && (!guessed || searched.length < guessed.length) ? searched : guessed;
    // It starts afresh, so with no more steps than the quick search it would get no further.
    const longer = half > quick ? findShortest(safe, { ...budget, steps: half }) : solution;
    if (longer.status !== 'unknown' || longer.lowerBound > solution.lowerBound) solution = longer;
  }
  if (solution.status === 'optimal') return { ...solution, plan: inReadableOrder(game, solution.plan) };
  if (solution.status === 'unwinnable' || !found) return solution;
  const { lowerBound } = solution;
  return { status: lowerBound === found.length ? 'optimal' : 'best-known', plan: found, lowerBound };
}

/** As much of a plan as it takes to win, if it does. */
function winningPart(safe: Searchable<CavesMove>, plan: readonly CavesMove[]): readonly CavesMove[] | undefined {
  const made: CavesMove[] = [];
  let result: ReturnType<typeof safe.tryMove> = 'made';
  for (const move of plan) {
    result = safe.tryMove(move);
    if (result) made.push(move);
    if (result !== 'made') break;
  }
  for (const _ of made) safe.takeBack();
  return result === 'won' ? made : undefined;
}

function safePlay(game: CavesGame): Searchable<CavesMove> {
  const present = game.observe().team.flatMap(({ letter, at }) => (at ? letter : []));
  return {
    moves: game.rules.moves.filter((move) => present.includes(letterOf(move))),
    tryMove(move) {
      const outcome = game.play(move);
      if (!outcome.ok) return undefined;
      if (!outcome.events.some(isUnsafe)) return outcome.events.some(({ type }) => type === 'won') ? 'won' : 'made';
      game.takeBack();
      return undefined;
    },
    takeBack: () => game.takeBack(),
    key: () => game.key(),
  };
}

/**
 * Best-first width search. Positions nearer the treasure come first, but only novel ones: those that show some sign in
 * some cave for the first time at that distance, with the gates as they are. So a helper crosses the board once, not once
 * for each step of the others.
 */
function rankByNovelty(game: CavesGame): (depth: number) => number {
  const seen = new Set<string>();
  const start = game.observe().board.join('');
  return (depth) => {
    const view = game.observe();
    const distance = distanceToGo(view);
    const signs = view.board.join('');
    const active = SWITCHED.map((terrain) => terrain.when(signs, view.terrain.join('')));
    const known = seen.size;
    for (let cave = 0; cave < signs.length; cave++) {
      if (signs[cave] !== start[cave]) seen.add(`${distance} ${active} ${cave} ${signs[cave]}`);
    }
    return (seen.size > known ? 0 : 1e9) + 1e4 * distance + depth;
  };
}

/** From the Adventurer to the treasure, as if nothing stood between them. */
function distanceToGo({ terrain, team: [leader] }: CavesView): number {
  const [{ row, column } = { row: 0, column: 0 }] = placesOf(terrain, TERRAIN.treasure.sign);
  return Math.abs(row - (leader?.at?.row ?? 0)) + Math.abs(column - (leader?.at?.column ?? 0));
}

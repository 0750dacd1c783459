// The solver for any terrain and any class of member. It plays the real classes, so it suits small boards only.
import { findAny, findShortest, type Searchable } from '../../../puzzle/search.js';
import type { Budget, Solution } from '../../../puzzle/solution.js';
import { isUnsafe } from '../rules/events.js';
import type { CavesGame, CavesView } from '../rules/game.js';
import { ALL_MOVES, type CavesMove, letterOf } from '../rules/moves.js';
import { TERRAIN } from '../rules/terrain.js';
import { inReadableOrder } from './order.js';

/** The most that the first, quick search for a shortest plan takes. It settles every graded puzzle. */
const QUICK_STEPS = 1_500_000;

/** Ranking a position by its looks takes about this many times as long as reaching it. */
const RANKING_COST = 4;

const SWITCHED = Object.values(TERRAIN).flatMap(({ active }) => active ?? []);

/** The shortest safe win from the position of a game in play, or the best that the budget finds. */
export function solveGame(game: CavesGame, { steps = Infinity, expired }: Budget = {}): Solution<CavesMove> {
  const safe = safePlay(game);
  const quick = Math.min(steps, QUICK_STEPS);
  let solution = findShortest(safe, { steps: quick, expired });
  let found: readonly CavesMove[] | undefined;
  if (solution.status === 'unknown' && steps > quick) {
    // Any plan comes before a proof, since the time may run out.
    const half = (steps - quick) / 2;
    found = findAny(safe, { steps: half / RANKING_COST, expired }, rankByNovelty(game));
    const longer = findShortest(safe, { steps: half, expired });
    if (longer.status !== 'unknown' || longer.lowerBound > solution.lowerBound) solution = longer;
  }
  if (solution.status === 'optimal') return { ...solution, plan: inReadableOrder(game, solution.plan) };
  if (solution.status === 'unwinnable' || !found) return solution;
  const { lowerBound } = solution;
  return { status: lowerBound === found.length ? 'optimal' : 'best-known', plan: found, lowerBound };
}

function safePlay(game: CavesGame): Searchable<CavesMove> {
  const present = game.observe().team.flatMap(({ letter, at }) => (at ? letter : []));
  return {
    moves: ALL_MOVES.filter((move) => present.includes(letterOf(move))),
    tryMove(move) {
      const outcome = game.play(move);
      if (!outcome.ok) return undefined;
      if (!outcome.events.some(isUnsafe)) return outcome.events.at(-1)?.type === 'won' ? 'won' : 'made';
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
  const row = terrain.findIndex((signs) => signs.includes(TERRAIN.treasure.sign));
  const column = terrain[row]?.indexOf(TERRAIN.treasure.sign) ?? 0;
  return Math.abs(row - (leader?.at?.row ?? 0)) + Math.abs(column - (leader?.at?.column ?? 0));
}

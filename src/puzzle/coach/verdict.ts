// What a move cost, given the outlooks before and after it.

import type { MoveOf } from '../../core/game.js';
import type { Puzzle } from '../definition.js';
import type { Turn } from './history.js';
import type { Outlook } from './outlook.js';

export const THROWN_AWAY = 5;
/** A plan is copied for each move of a game, so one that the player made himself is cut short. */
const LONGEST_OWN_PLAN = 100;

/** The outlook before a move, as the player expected it to be afterwards, and as it really was. */
export interface Appraisal<G extends Puzzle> {
  readonly turn: Turn<G>;
  readonly before: Outlook<MoveOf<G>>;
  readonly foreseen: Outlook<MoveOf<G>>;
  readonly after: Outlook<MoveOf<G>>;
}

/** One move, judged on what the player knew before it. */
export interface Verdict<G extends Puzzle> {
  readonly turn: Turn<G>;
  readonly wasted: number;
  /** Whether it gave up the last safe win. */
  readonly threwAway: boolean;
  /** How many moves its surprise added to the shortest win: infinite if it left none, negative if it helped. */
  readonly luck: number;
  /** A shortest win from the position before it. */
  readonly better: readonly MoveOf<G>[];
}

export function hasNoSafeWin<Move>({ lowerBound }: Outlook<Move>): boolean {
  return lowerBound === Infinity;
}

/**
 * The player's own moves become the plan where they beat it: on a board too hard to prove, and where there is no safe
 * win. Going round in a circle then still counts as waste.
 */
export function withHindsight<G extends Puzzle>(moves: readonly Appraisal<G>[]): Appraisal<G>[] {
  const improved = new Map<Outlook<MoveOf<G>>, Outlook<MoveOf<G>>>();
  const best = (outlook: Outlook<MoveOf<G>>): Outlook<MoveOf<G>> => improved.get(outlook) ?? outlook;
  for (const { turn, before, foreseen, after } of moves.toReversed()) {
    const next = best(hasNoSafeWin(before) ? after : foreseen);
    const unsafe = (turn.unsafe && !turn.surprise) || hasNoSafeWin(next);
    if ((unsafe && !hasNoSafeWin(before)) || next.length + 1 >= best(before).length) continue;
    improved.set(before, {
      ...before,
      length: next.length + 1,
      plan: [turn.move, ...next.plan.slice(0, LONGEST_OWN_PLAN)],
    });
  }
  return moves.map(({ turn, before, foreseen, after }) => ({
    turn,
    before: best(before),
    foreseen: best(foreseen),
    after: best(after),
  }));
}

export function verdictOf<G extends Puzzle>({ turn, before, foreseen, after }: Appraisal<G>): Verdict<G> {
  const threwAway = hasNoSafeWin(foreseen) && !hasNoSafeWin(before) && before.length < Infinity;
  const next = hasNoSafeWin(before) ? after : foreseen;
  const cost = threwAway ? THROWN_AWAY : Math.max(0, 1 + (gap(next, before) ?? -1));
  // Most safe moves can be walked back, and so waste two at most. It takes a proof to charge more.
  const isExact = before.proven && next.proven && !hasNoSafeWin(before) && !hasNoSafeWin(next);
  const most = threwAway || turn.unsafe || isExact ? Infinity : 2;
  const wasted = turn.hinted ? 0 : Math.min(cost, most);
  return { turn, wasted, threwAway, luck: luckOf(foreseen, after), better: before.plan };
}

function luckOf<Move>(foreseen: Outlook<Move>, after: Outlook<Move>): number {
  if (hasNoSafeWin(foreseen) !== hasNoSafeWin(after)) return hasNoSafeWin(after) ? Infinity : -Infinity;
  return hasNoSafeWin(after) ? 0 : (gap(after, foreseen) ?? 0);
}

/** How much longer the one win is than the other, if both are known. */
function gap<Move>(one: Outlook<Move>, other: Outlook<Move>): number | undefined {
  return one.length < Infinity && other.length < Infinity ? one.length - other.length : undefined;
}

// What the moves of a game cost. A search may end with only two bounds: a win that it found, and a length that no win
// can beat. A move is blamed only for what those bounds prove, so the real waste may be more, but is never less.

import type { MoveOf } from '../../core/game.js';
import type { Puzzle } from '../definition.js';
import type { Outlook } from './outlook.js';
import type { Turn } from './played-game.js';

export const THROWN_AWAY = 5;

/** The outlook before a move, as the player expected it to be afterwards, and as it really was. */
export interface Appraisal<G extends Puzzle> {
  readonly turn: Turn<G>;
  readonly before: Outlook<MoveOf<G>>;
  readonly foreseen: Outlook<MoveOf<G>>;
  readonly after: Outlook<MoveOf<G>>;
}

/** One move, judged on what the player knew before it. */
export interface Verdict {
  readonly wasted: number;
  /** If this is false, the move may have wasted more. */
  readonly exact: boolean;
  /** Whether it gave up the last safe win. */
  readonly threwAway: boolean;
  /** How many moves its surprise added to the shortest win: infinite if it left none, negative if it helped. */
  readonly luck: number;
}

export function hasNoSafeWin<Move>({ lowerBound }: Outlook<Move>): boolean {
  return lowerBound === Infinity;
}

/** The shortest known win from each position. On a hard board, the player's own later moves may beat the solver's. */
export class Hindsight<G extends Puzzle> {
  readonly #ownWays = new Map<Outlook<MoveOf<G>>, { readonly length: number; readonly first: Appraisal<G> }>();

  constructor(moves: readonly Appraisal<G>[] = []) {
    for (const first of moves.toReversed()) {
      const { turn, before, foreseen } = first;
      const length = 1 + this.lengthFrom(foreseen);
      // With a surprise, what counts is the move that the player thought he was making.
      const isSafe = !turn.unsafe || turn.surprise !== undefined;
      if (isSafe && length < this.lengthFrom(before)) this.#ownWays.set(before, { length, first });
    }
  }

  lengthFrom(outlook: Outlook<MoveOf<G>>): number {
    return this.#ownWays.get(outlook)?.length ?? outlook.length;
  }

  /** The start of that win, cut to `most` moves. */
  planFrom(outlook: Outlook<MoveOf<G>>, most: number): MoveOf<G>[] {
    const own = most > 0 && this.#ownWays.get(outlook)?.first;
    return own ? [own.turn.move, ...this.planFrom(own.foreseen, most - 1)] : outlook.plan.slice(0, most);
  }

  verdictOn({ turn, before, foreseen, after }: Appraisal<G>): Verdict {
    const threwAway = hasNoSafeWin(foreseen) && this.lengthFrom(before) < Infinity;
    const cost = threwAway ? THROWN_AWAY : Math.max(0, 1 + this.#leastGap(before, foreseen));
    const isSettled = (outlook: Outlook<MoveOf<G>>): boolean => this.lengthFrom(outlook) === outlook.lowerBound;
    const exact = threwAway || (isSettled(before) && isSettled(foreseen) && !hasNoSafeWin(before));
    return { wasted: turn.hinted ? 0 : cost, exact, threwAway, luck: this.#luckOf(foreseen, after) };
  }

  #luckOf(foreseen: Outlook<MoveOf<G>>, after: Outlook<MoveOf<G>>): number {
    const [bad, good] = [this.#leastGap(foreseen, after), this.#leastGap(after, foreseen)];
    return bad > 0 ? bad : good > 0 ? -good : 0;
  }

  /** The shortest win from `to` is longer than that from `from` by at least this much. */
  #leastGap(from: Outlook<MoveOf<G>>, to: Outlook<MoveOf<G>>): number {
    const length = this.lengthFrom(from);
    return length < Infinity ? to.lowerBound - length : -Infinity;
  }
}

/**
 * The waste that is proven for a whole game. It can be more than the sum of the verdicts, because a run of moves can be
 * shown to be wasteful when no single move of it can. Ten moves that bring the win at most four moves nearer waste at
 * least six. Ten moves that end where they began waste ten.
 */
export function totalWaste<G extends Puzzle>(
  moves: readonly Appraisal<G>[],
  hindsight: Hindsight<G>,
  boundAtEnd: number,
): number {
  /** The moves so far that are not shown to be waste. Each way of judging a run gives a figure, and the least holds. */
  let useful = 0;
  /** The length of the shortest game that the player could have had, not counting the waste that is proven. */
  let shortestGame = Infinity;
  const usefulAtLastVisit = new Map<Outlook<MoveOf<G>>, number>();
  for (const [index, move] of moves.entries()) {
    const { turn, before, foreseen } = move;
    // A run must not span a discovery or a hint, since the player answers for neither.
    if (turn.hinted || before !== moves[index - 1]?.foreseen) {
      shortestGame = Infinity;
      usefulAtLastVisit.clear();
    }
    if (!turn.hinted) {
      shortestGame = Math.min(shortestGame, useful + hindsight.lengthFrom(before));
      usefulAtLastVisit.set(before, useful);
    }
    const toGo = Math.max(foreseen.lowerBound, index === moves.length - 1 ? boundAtEnd : 0);
    if (toGo === Infinity) shortestGame = Infinity;
    useful = Math.min(
      useful + 1 - hindsight.verdictOn(move).wasted,
      shortestGame < Infinity ? shortestGame - toGo : Infinity,
      usefulAtLastVisit.get(foreseen) ?? Infinity,
    );
  }
  return moves.length - useful;
}

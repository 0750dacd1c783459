import type { Outlook } from './outlook.js';
import type { Turn } from './played-game.js';

/** A move that gives up the last safe win counts as this many wasted moves. */
export const THROWN_AWAY = 5;

/** This holds the outlook before a turn, the outlook that the player expected after it, and the real one. */
export interface SearchedTurn {
  readonly turn: Turn;
  readonly before: Outlook;
  readonly foreseen: Outlook;
  readonly after: Outlook;
}

/** A verdict says what one move cost, given what the player knew before it. */
export interface Verdict {
  readonly wasted: number;
  /** If this is false, the move may have wasted more. */
  readonly exact: boolean;
  readonly threwAway: boolean;
  /** A surprise added this many moves to the shortest win: fewer than 0 if it helped, and infinity if it left none. */
  readonly luck: number;
}

/**
 * Hindsight knows the shortest win from each position. On a hard board, the player's own later moves may beat the
 * solver's plan.
 */
export class Hindsight {
  readonly #ownWays = new Map<Outlook, { readonly length: number; readonly first: SearchedTurn }>();

  constructor(moves: readonly SearchedTurn[] = []) {
    for (const first of moves.toReversed()) {
      const { turn, before, foreseen } = first;
      const length = 1 + this.lengthFrom(foreseen);
      // A move with a surprise counts as safe, because the player could not have known.
      const isSafe = !turn.unsafe || turn.surprise !== undefined;
      if (isSafe && length < this.lengthFrom(before)) this.#ownWays.set(before, { length, first });
    }
  }

  lengthFrom(outlook: Outlook): number {
    return this.#ownWays.get(outlook)?.length ?? outlook.length;
  }

  /** Returns the first `most` moves of the shortest known win. */
  planFrom(outlook: Outlook, most: number): string[] {
    const own = most > 0 && this.#ownWays.get(outlook)?.first;
    return own ? [own.turn.move, ...this.planFrom(own.foreseen, most - 1)] : outlook.plan.slice(0, most);
  }

  verdictOn({ turn, before, foreseen, after }: SearchedTurn): Verdict {
    const threwAway = foreseen.lowerBound === Infinity && this.lengthFrom(before) < Infinity;
    const cost = threwAway ? THROWN_AWAY : Math.max(0, 1 + this.#leastGap(before, foreseen));
    const isSettled = (outlook: Outlook): boolean => this.lengthFrom(outlook) === outlook.lowerBound;
    const exact = threwAway || (isSettled(before) && isSettled(foreseen) && before.lowerBound < Infinity);
    return { wasted: turn.hinted ? 0 : cost, exact, threwAway, luck: this.#luckOf(foreseen, after) };
  }

  #luckOf(foreseen: Outlook, after: Outlook): number {
    const [bad, good] = [this.#leastGap(foreseen, after), this.#leastGap(after, foreseen)];
    return bad > 0 ? bad : good > 0 ? -good : 0;
  }

  /** The shortest win from `to` is longer than the shortest win from `from` by at least this many moves. */
  #leastGap(from: Outlook, to: Outlook): number {
    const length = this.lengthFrom(from);
    return length < Infinity ? to.lowerBound - length : -Infinity;
  }
}

/**
 * Adds up the proven waste of a whole game. It can be more than the sum of the verdicts, because a run of moves may be
 * shown to be wasteful when none of its single moves can. Ten moves that bring the win at most four moves nearer waste
 * at least six, and ten moves that end where they began waste ten.
 */
export function totalWaste(moves: readonly SearchedTurn[], hindsight: Hindsight, boundAtEnd: number): number {
  /** This counts the moves so far that are not proven waste. It is worked out in three ways, and the least holds. */
  let useful = 0;
  /** This is the length of the shortest game that the player could have had, apart from the proven waste. */
  let shortestGame = Infinity;
  const usefulAtLastVisit = new Map<Outlook, number>();
  for (const [index, move] of moves.entries()) {
    const { turn, before, foreseen } = move;
    // A run of moves ends at a discovery or a hint, because the player is not to blame for either.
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

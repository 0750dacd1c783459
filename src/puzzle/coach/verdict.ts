import type { Outlook } from './outlook.js';
import type { Turn } from './played-game.js';

/** A move counts as this many wasted moves if, after it, every win would lose a member or need luck. */
export const THROWN_AWAY = 5;

/** Search results for three positions: before a move, after it as the player expected, and really after it. */
export interface SearchedTurn {
  readonly turn: Turn;
  readonly before: Outlook;
  readonly foreseen: Outlook;
  readonly after: Outlook;
}

/** A verdict says what one move cost, given what the player knew before it. */
export interface Verdict {
  readonly wasted: number;
  /** If this is false, the move may have wasted more moves than `wasted` says. */
  readonly exact: boolean;
  readonly threwAway: boolean;
  /** The moves that a hidden teleport added to the shortest win: negative if it helped, `Infinity` if none is left. */
  readonly luck: number;
}

/** A move into a hidden teleport is not risky, because the player could not have known about it. */
export function isRisky({ unsafe = false, surprise }: Turn): boolean {
  return unsafe && surprise === undefined;
}

/**
 * This class gives the shortest known win from each position of a played game. On a hard board, the moves that the
 * player really made may be shorter than the solver's plan, so it considers both.
 */
export class Hindsight {
  readonly #ownWays = new Map<Outlook, { readonly length: number; readonly first: SearchedTurn }>();

  constructor(moves: readonly SearchedTurn[] = []) {
    for (const first of moves.toReversed()) {
      const { turn, before, foreseen } = first;
      const length = 1 + this.lengthFrom(foreseen);
      if (!isRisky(turn) && length < this.lengthFrom(before)) this.#ownWays.set(before, { length, first });
    }
  }

  lengthFrom(outlook: Outlook): number {
    return this.#ownWays.get(outlook)?.length ?? outlook.length;
  }

  /** Returns the first `most` moves of the shortest known win. */
  planFrom(outlook: Outlook, most = Infinity): string[] {
    const plan: string[] = [];
    let from = outlook;
    for (let own = this.#ownWays.get(from); own && plan.length < most; own = this.#ownWays.get(from)) {
      plan.push(own.first.turn.move);
      from = own.first.foreseen;
    }
    return [...plan, ...from.plan].slice(0, most);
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
 * Counts the moves of a game that were certainly wasted. The total can be more than the sum for single moves, because a
 * series of moves can be proven wasteful when no single move can. For example, ten moves that bring the win at most
 * four moves nearer waste at least six, and ten moves that end where they began waste ten.
 */
export function totalWaste(moves: readonly SearchedTurn[], hindsight: Hindsight, boundAtEnd: number): number {
  /** Counts the moves so far that are not proven to be wasted. The loop takes the smallest of three estimates. */
  let useful = 0;
  /** This is the length of the shortest game that the player could have had, apart from the proven waste. */
  let shortestGame = Infinity;
  const usefulAtLastVisit = new Map<Outlook, number>();
  for (const [index, move] of moves.entries()) {
    const { turn, before, foreseen } = move;
    // Start a new series of moves after a discovery or a hinted move, because the player is not to blame for either.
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

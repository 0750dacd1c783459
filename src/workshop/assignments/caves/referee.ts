import { Board } from '../../../games/caves/rules/board.js';
import type { Cave } from '../../../games/caves/rules/cave.js';
import { directionOf, letterOf } from '../../../games/caves/rules/moves.js';
import type { GameRecord, Ruling } from './checks/games.js';
import type { Kind } from './interface/caves.js';

const KINDS: Readonly<Record<string, Kind>> = { rock: 'blocked', pit: 'pit', teleport: 'teleport' };

/** This is Underhall's own board, except that a teleport leads to the cave that the student's board picked. */
class RefereedBoard extends Board {
  picked: Cave | undefined;

  /** If the rules don't allow the student's pick, the board draws its own, and the two games then differ. */
  override drawLanding(otherwise?: Cave): Cave {
    return this.picked?.kind === 'open' && !this.picked.occupied ? this.picked : super.drawLanding(otherwise);
  }
}

/** Plays a student's game again by Underhall's own rules, and says what should have followed each move. */
export function referee({ rows, moves, ends }: GameRecord): Ruling[] {
  const board = new RefereedBoard(rows);
  const { caves, columns, members } = board;
  return moves.map((move, turn) => {
    board.picked = caves[ends[turn] ?? -1];
    const outcome = board.member(letterOf(move))?.move(directionOf(move));
    return {
      isMade: outcome?.ok === true,
      world: {
        columns,
        caves: caves.map(({ kind, occupied, marked }) => ({ kind: KINDS[kind] ?? 'open', occupied, marked })),
        team: Object.fromEntries(
          members.map(({ letter, location }) => [letter, location ? caves.indexOf(location) : null]),
        ),
        treasure: caves.findIndex(({ kind }) => kind === 'treasure'),
      },
    };
  });
}

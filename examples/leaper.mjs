// A new kind of Character: an Adventurer who leaps a pit, and lands in the cave beyond it.
import { Adventurer, Board } from 'underhall/caves';

/** @import { Cave, Direction } from 'underhall/caves' */

class Leaper extends Adventurer {
  name = 'Leaper';

  /**
   * @param {Cave} from
   * @param {Direction} direction
   */
  destination(from, direction) {
    const next = super.destination(from, direction);
    return next?.kind === 'pit' ? super.destination(next, direction) : next;
  }
}

const board = Board.parse('AO.O$', { cast: { A: Leaper } });
while (board.member('A')?.move('E').ok) console.log(board.draw().join('\n'));
console.log(board.status);

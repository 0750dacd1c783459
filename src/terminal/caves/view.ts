import { sideBySide } from '../../core/text/layout.js';
import type { CavesGame } from '../../games/caves/rules/game.js';
import { type CavesMove, directionOfArrow, moveOf } from '../../games/caves/rules/moves.js';
import { LETTERS } from '../../games/caves/rules/team.js';
import { LEGEND, nameOf, RULES, standsOn } from '../../games/caves/text/wording.js';
import { placeOf } from '../../games/caves/walk.js';
import type { PuzzleState } from '../../puzzle/play/state.js';
import { paint } from '../io/output.js';
import { centered, type Keys, keyRow, keyTable } from '../screen/layout.js';
import type { Size } from '../screen/terminal.js';
import type { ScreenView } from '../screen/view.js';
import { drawTile, type Scale } from './tiles.js';

const MEMBER_KEYS = LETTERS.join(' ').toLowerCase();
const PANEL_WIDTH = 28;
const RULER_WIDTH = 3;
/** How near the window's edge the chosen member may come before the board scrolls. */
const MARGIN = 3;

/** Caves on the full screen: the board through a window that follows the chosen member, and a panel beside it. */
export class CavesScreen implements ScreenView<CavesGame> {
  readonly rules = RULES;
  readonly keys = [
    ['arrows', 'step'],
    [MEMBER_KEYS, 'choose a member'],
    ['Tab', 'choose the next'],
  ] as const;
  #corner = { row: 0, column: 0 };

  moveOf(key: string, chosen: string): CavesMove | undefined {
    const direction = directionOfArrow(key);
    return direction && moveOf(chosen, direction);
  }

  draw(state: PuzzleState<CavesGame>, room: Size, shared: Keys): string[] {
    const panel = this.#panel(state, shared);
    if (room.columns < 2 * PANEL_WIDTH || room.rows < panel.length) {
      const chosen = `${paint('title', nameOf(state.chosen))} ${paint('quiet', '(Tab: next)')}`;
      return centered(
        [...this.#board(state, { ...room, rows: room.rows - 2 }), chosen, keyRow(shared, room.columns)],
        room.columns,
      );
    }
    const board = this.#board(state, { ...room, columns: room.columns - PANEL_WIDTH - 3 });
    return centered(sideBySide([board, panel.map((line) => ` ${line}`.padEnd(line ? 0 : PANEL_WIDTH))]), room.columns);
  }

  #board({ view, chosen }: PuzzleState<CavesGame>, room: Size): string[] {
    const [rows, columns] = [view.board.length, view.board[0]?.length ?? 0];
    const scale: Scale = 2 * rows < room.rows && 4 * columns + RULER_WIDTH <= room.columns ? 2 : 1;
    const high = Math.min(rows, room.rows - 1);
    const wide = Math.min(columns, Math.floor((room.columns - RULER_WIDTH) / (2 * scale)));
    const at = placeOf(view, chosen) ?? this.#corner;
    const top = scrolled(this.#corner.row, at.row, high, rows);
    const left = scrolled(this.#corner.column, at.column, wide, columns);
    this.#corner = { row: top, column: left };

    const numbers = Array.from({ length: wide }, (_, index) => left + index + 1);
    const label = (number: number): string =>
      scale === 2 ? ` ${number}`.padEnd(4) : number % 2 ? String(number).padEnd(2) : '  ';
    const lines = view.board.slice(top, top + high).flatMap((signs, index) => {
      const row = top + index;
      const tiles = [...signs.slice(left, left + wide)].map((sign, column) =>
        drawTile(sign, scale, { chosen: sign === chosen, shaded: (row + left + column) % 2 === 1 }),
      );
      const margins = [paint('quiet', `${String(row + 1).padStart(2)} `), '   '];
      return margins.slice(0, scale).map((margin, line) => margin + tiles.map((tile) => tile[line]).join(''));
    });
    return [paint('quiet', `   ${numbers.map(label).join('')}`), ...lines];
  }

  #panel(state: PuzzleState<CavesGame>, shared: Keys): string[] {
    const members = state.view.team.map(({ letter, name, at, underfoot }) => {
      const chosen = letter === state.chosen;
      const where = at
        ? `${at.row + 1},${at.column + 1}${standsOn(underfoot) ? ` on ${underfoot?.repeat(2)}` : ''}`
        : 'lost';
      return `${chosen ? '>' : ' '} ${drawTile(letter, 1, { chosen })} ${chosen ? paint('title', name.padEnd(10)) : name.padEnd(10)} ${paint('quiet', where)}`;
    });
    const legend = LEGEND.toSorted((a, b) => Number(!a.limit) - Number(!b.limit)).map(
      ({ sign, name, note }) => `  ${drawTile(sign, 1)} ${name}${paint('quiet', note ? `: ${note}` : '')}`,
    );
    const keys = keyTable([['arrows', 'step'], [`${MEMBER_KEYS} Tab`, 'choose'], ...shared]);
    return ['', ...members, '', ...legend, '', ...keys.map((line) => `  ${line}`)];
  }
}

/** Where a window starts after moving as little as it must to keep a place well inside it. */
function scrolled(start: number, place: number, window: number, length: number): number {
  const margin = Math.min(MARGIN, Math.floor((window - 1) / 2));
  const following = Math.min(Math.max(start, place + margin + 1 - window), place - margin);
  return Math.max(0, Math.min(following, length - window));
}

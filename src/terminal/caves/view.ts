import { sideBySide } from '../../core/text/layout.js';
import type { CavesGame, CavesView } from '../../games/caves/rules/game.js';
import { type CavesMove, directionOfArrow, LETTERS, type Letter, letterOf } from '../../games/caves/rules/moves.js';
import { RULES, SIGNS } from '../../games/caves/text/wording.js';
import { memberAfter, placeOf, prospectOf } from '../../games/caves/walk.js';
import { paint } from '../io/output.js';
import { centered, type Keys, keyRow, keyTable } from '../screen/layout.js';
import type { Size } from '../screen/terminal.js';
import type { ScreenView } from '../screen/view.js';
import { drawTile, type Scale } from './tiles.js';

const PANEL_WIDTH = 28;
const RULER_WIDTH = 3;
/** How near the window's edge the chosen member may come before the board scrolls. */
const MARGIN = 3;

/** Caves on the full screen: the board through a window that follows the chosen member, and a panel beside it. */
export class CavesScreen implements ScreenView<CavesGame> {
  readonly rules = RULES;
  readonly keys = [
    ['arrows', 'step'],
    ['a m f', 'choose a member'],
    ['Tab', 'choose the next'],
  ] as const;
  #chosen: Letter = 'A';
  #corner = { row: 0, column: 0 };

  moveOf(key: string, view: CavesView, held: boolean): CavesMove | undefined {
    const named = LETTERS.find((letter) => letter.toLowerCase() === key);
    if (named && placeOf(view, named)) this.#chosen = named;
    if (key === 'tab' || key === 'space') this.#chosen = memberAfter(view, this.#chosen);
    // After `new`, the one who was chosen may not be on the board at all.
    if (!view.team.some(({ letter }) => letter === this.#chosen)) this.#chosen = 'A';
    const direction = directionOfArrow(key);
    const move: CavesMove | undefined = direction && `${this.#chosen}${direction}`;
    return move && held && prospectOf(view, move) !== 'harmless' ? undefined : move;
  }

  follow(hint: CavesMove): void {
    this.#chosen = letterOf(hint);
  }

  draw(view: CavesView, room: Size, shared: Keys): string[] {
    const panel = this.#panel(view, shared);
    if (room.columns < 2 * PANEL_WIDTH || room.rows < panel.length) {
      const chosen = `${paint('title', SIGNS[this.#chosen]?.name ?? '')} ${paint('quiet', '(Tab: next)')}`;
      return centered(
        [...this.#board(view, { ...room, rows: room.rows - 2 }), chosen, keyRow(shared, room.columns)],
        room.columns,
      );
    }
    const board = this.#board(view, { ...room, columns: room.columns - PANEL_WIDTH - 3 });
    return centered(sideBySide([board, panel.map((line) => ` ${line}`.padEnd(line ? 0 : PANEL_WIDTH))]), room.columns);
  }

  #board(view: CavesView, room: Size): string[] {
    const [rows, columns] = [view.board.length, view.board[0]?.length ?? 0];
    const scale: Scale = 2 * rows < room.rows && 4 * columns + RULER_WIDTH <= room.columns ? 2 : 1;
    const high = Math.min(rows, room.rows - 1);
    const wide = Math.min(columns, Math.floor((room.columns - RULER_WIDTH) / (2 * scale)));
    const at = placeOf(view, this.#chosen) ?? this.#corner;
    const top = scrolled(this.#corner.row, at.row, high, rows);
    const left = scrolled(this.#corner.column, at.column, wide, columns);
    this.#corner = { row: top, column: left };

    const numbers = Array.from({ length: wide }, (_, index) => left + index + 1);
    const label = (number: number): string =>
      scale === 2 ? ` ${number}`.padEnd(4) : number % 2 ? String(number).padEnd(2) : '  ';
    const lines = view.board.slice(top, top + high).flatMap((signs, index) => {
      const row = top + index;
      const tiles = [...signs.slice(left, left + wide)].map((sign, column) =>
        drawTile(sign, scale, { chosen: sign === this.#chosen, shaded: (row + left + column) % 2 === 1 }),
      );
      const margins = [paint('quiet', `${String(row + 1).padStart(2)} `), '   '];
      return margins.slice(0, scale).map((margin, line) => margin + tiles.map((tile) => tile[line]).join(''));
    });
    return [paint('quiet', `   ${numbers.map(label).join('')}`), ...lines];
  }

  #panel({ team }: CavesView, shared: Keys): string[] {
    const members = team.map(({ letter, name, at, underfoot }) => {
      const chosen = letter === this.#chosen;
      const where = at ? `${at.row + 1},${at.column + 1}${underfoot === '*' ? ' on **' : ''}` : 'lost';
      return `${chosen ? '>' : ' '} ${drawTile(letter, 1, { chosen })} ${chosen ? paint('title', name.padEnd(10)) : name.padEnd(10)} ${paint('quiet', where)}`;
    });
    const notes: Readonly<Record<string, string>> = {
      '#': ': Miner clears',
      O: ': Filler fills',
      '*': ': helpers jump',
    };
    const legend = [...'$#O*'].map(
      (sign) => `  ${drawTile(sign, 1)} ${SIGNS[sign]?.name}${paint('quiet', notes[sign] ?? '')}`,
    );
    const keys = keyTable([['arrows', 'step'], ['a m f Tab', 'choose'], ...shared]);
    return ['', ...members, '', ...legend, '', ...keys.map((line) => `  ${line}`)];
  }
}

/** Where a window starts after moving as little as it must to keep a place well inside it. */
function scrolled(start: number, place: number, window: number, length: number): number {
  const margin = Math.min(MARGIN, Math.floor((window - 1) / 2));
  const following = Math.min(Math.max(start, place + margin + 1 - window), place - margin);
  return Math.max(0, Math.min(following, length - window));
}

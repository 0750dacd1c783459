import { type Place, samePlace } from '../../games/caves/rules/directions.js';
import type { CavesView } from '../../games/caves/rules/game.js';
import type { CavesMove } from '../../games/caves/rules/moves.js';
import type { Ruleset } from '../../games/caves/rules/ruleset.js';
import { isActive, standsOn } from '../../games/caves/text/wording.js';
import { footstepsOf, placeOf } from '../../games/caves/walk.js';
import { paint } from '../io/output.js';
import type { Point } from '../screen/mouse.js';
import type { Size } from '../screen/terminal.js';
import { drawTile, type Scale } from './tiles.js';

const RULER_WIDTH = 3;
/** Only this many steps of a plan are numbered, because a tile has room for one digit. */
const NUMBERED_STEPS = 9;
/** The board scrolls when the chosen team member is within this many caves (squares) of the window's edge. */
const MARGIN = 3;

/** Draws as much of a board as fits, and scrolls to follow the chosen member. */
export class BoardWindow {
  readonly #rules: Ruleset;
  /** The part of the board that was drawn last, and the scale at which it was drawn. */
  #window = { top: 0, left: 0, high: 0, wide: 0, scale: 1 };

  constructor(rules: Ruleset) {
    this.#rules = rules;
  }

  /** Returns the cave that was last drawn at a point. */
  placeAt({ x, y }: Point): Place | undefined {
    const { top, left, high, wide, scale } = this.#window;
    const [down, across] = [Math.floor((y - 1) / scale), Math.floor((x - RULER_WIDTH) / (2 * scale))];
    const inside = down >= 0 && down < high && across >= 0 && across < wide;
    return inside ? { row: top + down, column: left + across } : undefined;
  }

  draw(view: CavesView, chosen: string, plan: readonly CavesMove[], room: Size): string[] {
    const [rows, columns] = [view.board.length, view.board[0]?.length ?? 0];
    const scale: Scale = 2 * rows < room.rows && 4 * columns + RULER_WIDTH <= room.columns ? 2 : 1;
    const high = Math.min(rows, room.rows - 1);
    const wide = Math.min(columns, Math.floor((room.columns - RULER_WIDTH) / (2 * scale)));
    const at = placeOf(view, chosen) ?? { row: this.#window.top, column: this.#window.left };
    const top = scrolled(this.#window.top, at.row, high, rows);
    const left = scrolled(this.#window.left, at.column, wide, columns);
    this.#window = { top, left, high, wide, scale };

    const steps = plan.length > 0 ? footstepsOf(view, plan.slice(0, NUMBERED_STEPS), this.#rules) : [];
    const tile = (sign: string, row: number, column: number): string[] => {
      const [ground, step] = [view.terrain[row]?.[column], steps.find(({ to }) => samePlace(to, { row, column }))];
      return drawTile(sign, scale, this.#rules, {
        chosen: sign === chosen,
        shaded: (row + column) % 2 === 1,
        active: isActive(view, this.#rules.terrainOf(sign)),
        under: ground === sign ? undefined : standsOn(ground, this.#rules)?.sign,
        step: step && { number: steps.indexOf(step) + 1, member: step.member },
      });
    };
    const { firstNumber } = this.#rules;
    const numbers = Array.from({ length: wide }, (_, index) => left + index + firstNumber);
    const label = (number: number): string =>
      scale === 2 ? ` ${number}`.padEnd(4) : number % 2 === firstNumber ? String(number).padEnd(2) : '  ';
    const lines = view.board.slice(top, top + high).flatMap((signs, index) => {
      const row = top + index;
      const tiles = [...signs.slice(left, left + wide)].map((sign, column) => tile(sign, row, left + column));
      const margins = [paint('quiet', `${String(row + firstNumber).padStart(2)} `), '   '];
      return margins.slice(0, scale).map((margin, line) => margin + tiles.map((tile) => tile[line]).join(''));
    });
    return [paint('quiet', `   ${numbers.map(label).join('')}`), ...lines];
  }
}

/** Returns the window's new first row or column. It scrolls as little as it can to keep `place` away from the edges. */
function scrolled(start: number, place: number, window: number, length: number): number {
  const margin = Math.min(MARGIN, Math.floor((window - 1) / 2));
  const following = Math.min(Math.max(start, place + margin + 1 - window), place - margin);
  return Math.max(0, Math.min(following, length - window));
}

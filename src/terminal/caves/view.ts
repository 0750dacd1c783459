import { sideBySide } from '../../core/text/layout.js';
import { samePlace } from '../../games/caves/rules/directions.js';
import type { CavesGame, CavesView } from '../../games/caves/rules/game.js';
import { type CavesMove, directionOfArrow, moveOf } from '../../games/caves/rules/moves.js';
import type { Ruleset } from '../../games/caves/rules/ruleset.js';
import { describeFields, isActive, legendOf, rulesOf, standsOn } from '../../games/caves/text/wording.js';
import { footstepsOf, placeOf, pointAt } from '../../games/caves/walk.js';
import type { PuzzleState } from '../../puzzle/play/state.js';
import { paint } from '../io/output.js';
import { isFreeKey } from '../screen/keys.js';
import { centered, type Keys, keyRow, keyTable, marginOf } from '../screen/layout.js';
import type { Point, Size } from '../screen/terminal.js';
import type { ScreenView } from '../screen/view.js';
import { drawTile, type Scale } from './tiles.js';

const PANEL_WIDTH = 28;
const RULER_WIDTH = 3;
/** A tile has room for one digit. */
const NUMBERED_STEPS = 9;
/** How near the window's edge the chosen member may come before the board scrolls. */
const MARGIN = 3;

/** Caves on the full screen: the board through a window that follows the chosen member, and a panel beside it. */
export class CavesScreen implements ScreenView<CavesGame> {
  readonly keys: Keys;
  readonly #rules: Ruleset;
  readonly #memberKeys: string;
  /** The part of the board that was last drawn, and how. */
  #window = { top: 0, left: 0, high: 0, wide: 0, scale: 1, margin: 0 };

  constructor(rules: Ruleset) {
    this.#rules = rules;
    this.#memberKeys = rules.letters
      .map((letter) => letter.toLowerCase())
      .filter(isFreeKey)
      .join(' ');
    this.keys = [
      ['arrows', 'step'],
      [this.#memberKeys, 'choose a member'],
      ['Tab', 'choose the next'],
      ['click', 'choose a member, or walk to a cave'],
    ];
  }

  rules(view: CavesView): readonly string[] {
    return rulesOf(view, this.#rules);
  }

  moveOf(key: string, chosen: string): CavesMove | undefined {
    const direction = directionOfArrow(key);
    return direction && moveOf(chosen, direction);
  }

  click({ x, y }: Point, { view, chosen }: PuzzleState<CavesGame>): ReturnType<typeof pointAt> | undefined {
    const { top, left, high, wide, scale, margin } = this.#window;
    const [down, across] = [Math.floor((y - 1) / scale), Math.floor((x - margin - RULER_WIDTH) / (2 * scale))];
    const inside = down >= 0 && down < high && across >= 0 && across < wide;
    return inside ? pointAt(view, chosen, { row: top + down, column: left + across }, this.#rules) : undefined;
  }

  draw(state: PuzzleState<CavesGame>, room: Size, shared: Keys): string[] {
    const { view, chosen, hinted } = state;
    const board = (size: Partial<Size>): string[] => this.#board(view, chosen, firstRun(hinted), { ...room, ...size });
    const place = (lines: string[]): string[] => {
      this.#window.margin = marginOf(lines, room.columns);
      return centered(lines, room.columns);
    };
    const facts = this.#panel(state);
    if (room.columns < 2 * PANEL_WIDTH || room.rows < facts.length + 2) {
      const name = `${paint('title', this.#rules.nameOf(chosen))} ${paint('quiet', '(Tab: next)')}`;
      return place([...board({ rows: room.rows - 2 }), name, keyRow(shared, room.columns)]);
    }
    // A long legend leaves no room for the keys under it.
    const keys: Keys = [['arrows', 'step'], [`${this.#memberKeys} Tab`, 'choose'], ...shared];
    const fits = facts.length + 1 + keys.length <= room.rows;
    const panel = fits ? [...facts, '', ...keyTable(keys).map((line) => `  ${line}`)] : facts;
    const beside = board({ columns: room.columns - PANEL_WIDTH - 3, rows: room.rows - (fits ? 0 : 3) });
    const main = place(sideBySide([beside, panel.map((line) => ` ${line}`.padEnd(line ? 0 : PANEL_WIDTH))]));
    const rows = [keys.slice(0, 2), shared].flatMap((row) => centered([keyRow(row, room.columns)], room.columns));
    return fits ? main : [...main, '', ...rows];
  }

  drawLine(view: CavesView, plan: readonly CavesMove[], room: Size): string[] {
    return centered(this.#board(view, plan[0]?.charAt(0) ?? '', plan, room), room.columns);
  }

  #board(view: CavesView, chosen: string, plan: readonly CavesMove[], room: Size): string[] {
    const [rows, columns] = [view.board.length, view.board[0]?.length ?? 0];
    const scale: Scale = 2 * rows < room.rows && 4 * columns + RULER_WIDTH <= room.columns ? 2 : 1;
    const high = Math.min(rows, room.rows - 1);
    const wide = Math.min(columns, Math.floor((room.columns - RULER_WIDTH) / (2 * scale)));
    const at = placeOf(view, chosen) ?? { row: this.#window.top, column: this.#window.left };
    const top = scrolled(this.#window.top, at.row, high, rows);
    const left = scrolled(this.#window.left, at.column, wide, columns);
    this.#window = { ...this.#window, top, left, high, wide, scale };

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
    const numbers = Array.from({ length: wide }, (_, index) => left + index + 1);
    const label = (number: number): string =>
      scale === 2 ? ` ${number}`.padEnd(4) : number % 2 ? String(number).padEnd(2) : '  ';
    const lines = view.board.slice(top, top + high).flatMap((signs, index) => {
      const row = top + index;
      const tiles = [...signs.slice(left, left + wide)].map((sign, column) => tile(sign, row, left + column));
      const margins = [paint('quiet', `${String(row + 1).padStart(2)} `), '   '];
      return margins.slice(0, scale).map((margin, line) => margin + tiles.map((tile) => tile[line]).join(''));
    });
    return [paint('quiet', `   ${numbers.map(label).join('')}`), ...lines];
  }

  #panel(state: PuzzleState<CavesGame>): string[] {
    const rules = this.#rules;
    const members = state.view.team.flatMap((member) => {
      const { letter, name, at, underfoot, fields } = member;
      const chosen = letter === state.chosen;
      const where = at
        ? `${at.row + 1},${at.column + 1}${standsOn(underfoot, rules) ? ` on ${drawTile(underfoot ?? '', 1, rules)}` : ''}`
        : 'lost';
      const line = `${chosen ? '>' : ' '} ${drawTile(letter, 1, rules, { chosen })} ${chosen ? paint('title', name.padEnd(10)) : name.padEnd(10)} ${paint('quiet', where)}`;
      return fields ? [line, paint('quiet', `     ${describeFields(member)}`.slice(0, PANEL_WIDTH - 1))] : line;
    });
    const legend = legendOf(state.view, rules)
      .toSorted((a, b) => Number(!a.limit) - Number(!b.limit))
      .map(({ sign, name, note }) => `  ${drawTile(sign, 1, rules)} ${name}${paint('quiet', note ? `: ${note}` : '')}`);
    return ['', ...members, '', ...legend];
  }
}

/** A hint shows the moves of its first member only. */
function firstRun(plan: readonly CavesMove[]): readonly CavesMove[] {
  const end = plan.findIndex((move) => move[0] !== plan[0]?.[0]);
  return end < 0 ? plan : plan.slice(0, end);
}

/** Where a window starts after moving as little as it must to keep a place well inside it. */
function scrolled(start: number, place: number, window: number, length: number): number {
  const margin = Math.min(MARGIN, Math.floor((window - 1) / 2));
  const following = Math.min(Math.max(start, place + margin + 1 - window), place - margin);
  return Math.max(0, Math.min(following, length - window));
}

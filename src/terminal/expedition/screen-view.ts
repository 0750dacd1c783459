import { figure } from '../../core/text/format.js';
import { clip, sideBySide, table } from '../../core/text/layout.js';
import { EXPEDITION_COMMANDS } from '../../expedition/commands.js';
import type { ExpeditionController } from '../../expedition/controller.js';
import { FLOOR_RULES } from '../../expedition/floor/terrain.js';
import type { CompanionView } from '../../expedition/model/view.js';
import { cavesOf, type Forecasts, lineIn } from '../../expedition/rules/outlook.js';
import { callOf } from '../../expedition/text/names.js';
import { Sheets } from '../../expedition/text/sheets.js';
import { giftsOf, legendOfFloor } from '../../expedition/text/wording.js';
import type { CavesMove } from '../../games/caves/rules/moves.js';
import { TERRAIN } from '../../games/caves/rules/terrain.js';
import { BoardWindow } from '../caves/board-window.js';
import { drawTile } from '../caves/tiles.js';
import { paint, unicode } from '../io/output.js';
import { HELP_AND_QUIT, type Keys, keyRow, keysOf } from '../screen/layout.js';
import type { Size } from '../screen/terminal.js';
import { PEN } from '../tunnel/view.js';

const LARGE_BOARD: Size = { rows: 15, columns: 31 };
const SMALL_BOARD: Size = { rows: 8, columns: 17 };

export const PAGE_WIDTH = 76;

const ALWAYS: Keys = [...keysOf(EXPEDITION_COMMANDS, { undo: 'undo' }), ['i', 'details'], ...HELP_AND_QUIT];
const KEYS: Readonly<Record<string, Keys>> = {
  muster: [['1-6', 'take, front first']],
  floor: [
    ['arrows', 'step'],
    ['a m f', 'choose'],
    ['x y z c w s o', 'go to'],
  ],
  fortune: [['1-3 then 1-4', 'give a card to a knight'], ...keysOf(EXPEDITION_COMMANDS, { pass: 'pass' })],
  trait: [['1-3 then 1-4', 'teach a trait to a knight']],
  lord: keysOf(EXPEDITION_COMMANDS, { fight: 'fight' }),
  tunnel: [
    ['arrows', 'move'],
    ['2143', 'weigh'],
    ['f', 'follow'],
    ['o', 'orders'],
  ],
};

/** Draws an Expedition to fit 80 columns and 24 rows. `digits` is the order of knights that is being typed. */
export class DescentView {
  readonly window = new BoardWindow(FLOOR_RULES);
  readonly sheets: Sheets;

  constructor(private readonly controller: ExpeditionController) {
    this.sheets = new Sheets(controller.book, paint, unicode);
  }

  draw(digits: string, walk: readonly CavesMove[], { columns, rows }: Size): string[] {
    const { state, isOver, nextLord } = this.controller;
    const { view } = state;
    const { sheets } = this;
    if (isOver) {
      const { best } = this.controller;
      const keys = keysOf(EXPEDITION_COMMANDS, { new: nextLord ? `go on to lord ${nextLord}` : 'new descent' });
      return [
        ...sheets.ending(view, columns),
        best ? `Your best: ${figure(best)}` : '',
        '',
        ...sheets.line(view, columns),
        '',
        keyRow([...keys, ...HELP_AND_QUIT], columns),
      ];
    }
    const { status, choice, tunnel } = view;
    const keys = keyRow([...(KEYS[choice?.type ?? status] ?? []), ...ALWAYS], columns);
    const below =
      status === 'muster'
        ? [...sheets.lord(view, [], {}, columns), ...sheets.muster(view, columns)]
        : tunnel
          ? [...sideBySide([sheets.tunnel(view, PEN), this.#aim(digits)]), ...sheets.orders(view, columns).slice(0, 2)]
          : [...sheets.line(view, columns), ...sheets.choice(view)];
    const room = rows - 1 - below.length;
    const above = this.#ahead(digits, walk, { columns, rows: room });
    return [...Array.from({ length: Math.max(0, room) }, (_, row) => above[row] ?? ''), ...below, keys];
  }

  /** Returns the details page: texts that the main screen may shorten, and each trait's (special skill's) rule. */
  details(digits: string): string[] {
    const { view } = this.controller.state;
    const { sheets } = this;
    const { file, forecasts } = this.#outlook(digits);
    const parts = [
      [...sheets.lairs(view, file, forecasts, PAGE_WIDTH), ...sheets.chest(view, PAGE_WIDTH)],
      view.file.map((knight) => `${callOf(knight, file)}: ${giftsOf(knight)}`),
      sheets.lord(view, file, forecasts, PAGE_WIDTH),
      sheets.traits(view),
    ];
    return parts.flatMap((lines) => (lines.length > 0 ? [...lines, ''] : []));
  }

  /** Returns the line of knights and their battle forecasts. If `digits` lists every knight, that order is used. */
  #outlook(digits: string): { file: readonly CompanionView[]; forecasts: Forecasts } {
    const { view } = this.controller.state;
    const order = view.tunnel && digits.length === view.file.length ? digits : undefined;
    return { file: lineIn(view, order), forecasts: view.status === 'muster' ? {} : this.controller.forecast(order) };
  }

  /** Draws the map, and lists its monster lairs beside it. With no map, describes the lord (the final enemy). */
  #ahead(digits: string, walk: readonly CavesMove[], room: Size): string[] {
    const { view, chosen } = this.controller.state;
    const { sheets } = this;
    const { file, forecasts } = this.#outlook(digits);
    const caves = cavesOf(view);
    if (!caves) return sheets.lord(view, file, forecasts, room.columns);
    const size = room.rows >= LARGE_BOARD.rows && room.columns >= 76 ? LARGE_BOARD : SMALL_BOARD;
    const board = this.window.draw(caves, view.status === 'floor' ? chosen : '', walk, size);
    const width = room.columns - size.columns - 2;
    const facts = [
      ...sheets.lairs(view, file, forecasts, width),
      ...sheets.lordsOdds(forecasts, width),
      ...sheets.chest(view, width),
    ];
    const signs = legendOfFloor(caves);
    const entries = signs.map(
      ({ sign, name }) => `${drawTile(sign, 1, FLOOR_RULES)} ${sign === TERRAIN.twin.sign ? 'twin' : name}`,
    );
    const legendRows = [0, 4, 8].map((first) => entries.slice(first, first + 4));
    const legend = table(legendRows, 'llll').filter(Boolean);
    if (facts.length > room.rows)
      return sideBySide([board, [...facts.slice(0, room.rows - 1), paint('gold', 'Press i for the rest.')]]);
    return sideBySide([board, [...facts, ...(facts.length + legend.length <= room.rows ? legend : [])]]);
  }

  /** Lists the knights, for display beside a tunnel. The knights whose numbers are in `digits` come first. */
  #aim(digits: string): string[] {
    const { file } = this.controller.state.view;
    const places = [...new Set([...digits, ...file.map((_, place) => String(place + 1))])];
    return places.map((place, index) => {
      const knight = file[Number(place) - 1];
      const about = `${place} ${callOf(knight, file)} ${knight?.hp}/${knight?.maxHp} ${knight?.traits.join(' ')}`;
      const text = clip(about, 26);
      return index < digits.length ? paint('gold', text) : text;
    });
  }
}

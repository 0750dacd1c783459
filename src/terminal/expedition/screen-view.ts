import { figure } from '../../core/text/format.js';
import { sideBySide, widthOf, wrap } from '../../core/text/layout.js';
import { EXPEDITION_COMMANDS } from '../../expedition/commands.js';
import type { ExpeditionController } from '../../expedition/controller.js';
import { chest, FLOOR_RULES } from '../../expedition/floor/terrain.js';
import { keyOfTrip, ORDER_KEYS } from '../../expedition/keys.js';
import { describeAccount } from '../../expedition/review/text.js';
import { cavesOf, lineIn, stepsToFollow } from '../../expedition/rules/outlook.js';
import { describeRule } from '../../expedition/text/rules.js';
import { Sheets } from '../../expedition/text/sheets.js';
import { chronicleOf } from '../../expedition/text/summary.js';
import { describeWorth, legendOfFloor } from '../../expedition/text/wording.js';
import type { Place } from '../../games/caves/rules/directions.js';
import type { CavesView } from '../../games/caves/rules/game.js';
import type { CavesMove } from '../../games/caves/rules/moves.js';
import { TERRAIN } from '../../games/caves/rules/terrain.js';
import { ruleOf } from '../../games/caves/text/wording.js';
import { BoardWindow } from '../caves/board-window.js';
import { drawTile } from '../caves/tiles.js';
import { paint, unicode } from '../io/output.js';
import { HELP_AND_QUIT, type Keys, keyRow, keysOf } from '../screen/layout.js';
import type { Point } from '../screen/mouse.js';
import type { Size } from '../screen/terminal.js';
import { PEN, tunnelScreen } from '../tunnel/view.js';
import { endingOf } from './review.js';
import { battlesOf, goalLines, trickLines } from './stage.js';

const LARGE_BOARD: Size = { rows: 15, columns: 31 };
const SMALL_BOARD: Size = { rows: 8, columns: 17 };
/** The large board is drawn if there is this much room, so that the trips still fit beside it. */
const ROOMY: Size = { rows: 27, columns: 96 };
const PAGE_WIDTH = 76;

const commandKeys = (captions: Record<string, string>): Keys => keysOf(EXPEDITION_COMMANDS, captions);

/** A Layout is a stage's blocks of lines, from the top. If they don't fit, the `spare` ones are left out in turn. */
interface Layout {
  readonly blocks: readonly string[][];
  readonly spare: readonly string[][];
  readonly keys: Keys;
}

/** Draws an Expedition to fit 80 columns and 24 rows: the goal, what one decision needs, and the keys. */
export class DescentView {
  readonly sheets: Sheets;
  readonly #window = new BoardWindow(FLOOR_RULES);
  /** The board was last drawn this many rows below the top. */
  #boardTop = 0;

  constructor(private readonly controller: ExpeditionController) {
    this.sheets = new Sheets(controller.book, paint, unicode);
  }

  placeAt({ x, y }: Point): Place | undefined {
    return this.#window.placeAt({ x, y: y - this.#boardTop });
  }

  /** `walk` is drawn on the map. */
  draw(walk: readonly CavesMove[], room: Size): string[] {
    const { view, aim } = this.controller.state;
    const { blocks, spare, keys } = this.#layout(walk, room);
    const goal = goalLines(view, aim, room.columns);
    const rows = room.rows - goal.length - 1;
    let shown = blocks.filter((block) => block.length > 0);
    for (const block of spare) if (shown.flat().length > rows) shown = shown.filter((each) => each !== block);
    // Rows that are left over become gaps between the blocks, from the bottom up, so that the board stays still.
    const gaps = rows - shown.flat().length;
    const lines = shown.flatMap((block, index) => (index > 0 && shown.length - index <= gaps ? ['', ...block] : block));
    if (lines.length > rows) lines[rows - 1] = paint('gold', 'Press i for the rest.');
    this.#boardTop = goal.length;
    const body = Array.from({ length: Math.max(0, rows) }, (_, row) => lines[row] ?? '');
    return [...goal, ...body, keyRow([...keys, ['i', 'details'], ...HELP_AND_QUIT], room.columns)];
  }

  /** Returns the details page, which has all that the main screen may leave out. */
  details(): string[] {
    const { controller, sheets } = this;
    const { view, aim } = controller.state;
    if (controller.isOver) return endingOf(view, controller.account, PAGE_WIDTH);
    const [line, forecasts] = [lineIn(view, aim), view.status === 'muster' ? {} : controller.forecast(aim)];
    const parts = [
      [...sheets.lairs(view, line, forecasts, PAGE_WIDTH), ...sheets.chest(view, PAGE_WIDTH)],
      line.length > 0 ? [...sheets.line(view, Infinity, {}, aim), ...sheets.links(view, PAGE_WIDTH, aim)] : [],
      [...sheets.hall(view, line, forecasts, PAGE_WIDTH), ...sheets.prospect(view, controller.prospect, PAGE_WIDTH)],
      view.rungRules.map(describeRule),
      sheets.traits(view),
    ];
    return parts.flatMap((lines) => (lines.length > 0 ? [...lines, ''] : []));
  }

  /** Returns a page that shows the floor, and explains its signs. */
  map(caves: CavesView): string[] {
    return [...new BoardWindow(FLOOR_RULES).draw(caves, '', [], SMALL_BOARD), '', ...legendOfFloor(caves).map(ruleOf)];
  }

  #layout(walk: readonly CavesMove[], room: Size): Layout {
    const { controller, sheets } = this;
    const { view, aim } = controller.state;
    const { columns } = room;
    if (controller.isOver) return this.#ending(columns);
    const links = sheets.links(view, columns, aim);
    const lord = sheets.lord(view, columns);
    if (view.status === 'muster') {
      const [rung, chest] = [sheets.rung(view, columns), sheets.chest(view, columns)];
      const keys: Keys = [['1-6', 'take'], ...commandKeys({ undo: 'undo', look: 'the floor' })];
      return { blocks: [sheets.muster(view, columns), links, lord, rung, chest], spare: [chest, rung], keys };
    }
    const battles = battlesOf(controller);
    const line = sheets.line(view, columns, battles, aim);
    const caves = view.status === 'floor' && cavesOf(view);
    if (caves) return this.#floor(caves, walk, line, room);
    if (view.tunnel && aim) {
      const worth = [`${aim} on foot: ${describeWorth({ forecasts: battles })}.`];
      const keys: Keys = [
        ['f', `follow, ${stepsToFollow(view, aim)} oil`],
        ['Backspace', 'orders'],
        ...commandKeys({ hint: 'hint', undo: 'undo' }),
      ];
      const puzzle = [...sheets.tunnel(view, aim, PEN), keyRow(tunnelScreen.keys, columns)];
      return { blocks: [puzzle, worth, line, links], spare: [links, line], keys };
    }
    if (view.tunnel) {
      const orders = sheets.orders(controller.goodOrders, (_, index) => ORDER_KEYS[index] ?? '');
      const ahead = view.board ? sheets.lairs(view, view.file, {}, columns) : lord;
      const changes = ORDER_KEYS.slice(1, controller.goodOrders.length).join(' ');
      // If the player has already moved in the tunnel, draw it. The listed costs count the moves from that position.
      const begun = view.tunnel.side === 'middle' ? [] : sheets.tunnel(view, undefined, PEN);
      const keys: Keys = [
        ...commandKeys({ keep: 'keep' }),
        [changes ? `${changes} or 2143` : '2143', 'change'],
        ...commandKeys(begun.length > 0 ? { undo: 'undo' } : {}),
      ];
      const blocks = [sheets.warning(view, columns), begun, orders, line, links, ahead];
      return { blocks, spare: [links, ahead, line], keys };
    }
    if (view.choice?.type === 'lord') {
      const hall = sheets.hall(view, view.file, battles, columns);
      return { blocks: [hall, line, links], spare: [links], keys: commandKeys({ fight: 'fight', undo: 'undo' }) };
    }
    const options = sheets.choice(view, controller.gains, columns);
    const digits = `1-${view.terms.offer} then 1-${view.file.length}`;
    const picked = view.choice?.type === 'fortune' ? 'card' : 'trait';
    const keys: Keys = [[digits, `${picked}, knight`], ...commandKeys({ pass: 'pass' })];
    const odds = sheets.prospect(view, controller.prospect, columns);
    return { blocks: [options, odds, line, links, lord], spare: [links, lord, odds], keys };
  }

  #floor(caves: CavesView, walk: readonly CavesMove[], line: string[], room: Size): Layout {
    const { controller, sheets } = this;
    const { trips, state } = controller;
    const { view } = state;
    const tileOf = (sign: string): string => drawTile(sign, 1, FLOOR_RULES).join('');
    const isRoomy = room.rows >= ROOMY.rows && room.columns >= ROOMY.columns;
    const size = isRoomy ? LARGE_BOARD : SMALL_BOARD;
    const board = this.#window.draw(caves, state.chosen, walk, size);
    const prices = sheets.trips(
      view,
      trips,
      (trip) => `${paint('gold', keyOfTrip(trip, trips))} ${tileOf(trip.sign)}`,
      room.columns - size.columns - 1,
    );
    const signs = legendOfFloor(caves).filter(({ sign }) => !trips.some((trip) => trip.sign === sign));
    const legend = signs.map(({ sign, name }) => `${tileOf(sign)} ${sign === TERRAIN.twin.sign ? 'twin' : name}`);
    const legendRow = [legend.join('  ')];
    // While the player considers a trip to a lair, its monsters take the place of the chest's cards.
    const sign = trips.find(({ moves }) => moves.join() === walk.join())?.sign;
    const lairs = view.lairs.filter((lair) => lair.sign === sign);
    const prize =
      lairs.length > 0
        ? sheets.lairs({ ...view, lairs }, view.file, battlesOf(controller), room.columns)
        : sheets.chest(view, room.columns);
    const trick = trickLines(view, room.columns);
    const odds = sheets.prospect(view, controller.prospect, room.columns);
    const fits = Math.max(0, ...prices.map(widthOf)) + size.columns < room.columns;
    const top = fits ? sideBySide([board, prices]) : [...board, ...prices];
    const keys: Keys = [
      ['letter', 'trip'],
      ['arrows', 'step'],
      ['a m f', 'who'],
      ...commandKeys({ ...(trick.length > 0 && { hint: 'hint' }), undo: 'undo' }),
    ];
    const isWanted = lairs.length > 0 || sign === chest.sign;
    const spare = isWanted ? [legendRow, trick, odds, prize] : [legendRow, prize, trick, odds];
    return { blocks: [top, legendRow, trick, prize, line, odds], spare, keys };
  }

  #ending(width: number): Layout {
    const { account, best, nextLord, state } = this.controller;
    const outcome = `${chronicleOf(state.view).at(-1)}${best ? ` Your best score is ${figure(best)}.` : ''}`;
    const parts = describeAccount(account).join('\n').split('\n\n');
    const blocks = parts.map((part) => part.split('\n').flatMap((line) => wrap(line, width)));
    const keys = commandKeys({ new: nextLord ? `go on to rung ${nextLord}` : 'new descent' });
    return { blocks: [[paint('title', outcome)], ...blocks], spare: [], keys };
  }
}

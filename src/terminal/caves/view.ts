import { type CommandTable, commandOfKey } from '../../core/commands.js';
import { sideBySide } from '../../core/text/layout.js';
import type { CavesGame, CavesView } from '../../games/caves/rules/game.js';
import { type CavesMove, directionOfArrow, moveOf } from '../../games/caves/rules/moves.js';
import type { Ruleset } from '../../games/caves/rules/ruleset.js';
import { describeFields, legendOf, rulesForView, standsOn } from '../../games/caves/text/wording.js';
import { pointAt } from '../../games/caves/walk.js';
import { paint } from '../io/output.js';
import type { DrawnState, PuzzleScreenView } from '../puzzle/screen.js';
import { centered, type Keys, keyRow, keyTable, marginOf } from '../screen/layout.js';
import { CLICK_KEYS, type Point } from '../screen/mouse.js';
import type { Size } from '../screen/terminal.js';
import { BoardWindow } from './board-window.js';
import { drawTile } from './tiles.js';

const PANEL_WIDTH = 28;

/** Draws Caves on the full screen, with a panel beside the board. */
export class CavesScreen implements PuzzleScreenView<CavesGame> {
  readonly keys: Keys;
  readonly #rules: Ruleset;
  readonly #memberKeys: string;
  readonly #window: BoardWindow;
  /** The number of blank columns to the left of the board when it was last drawn. */
  #margin = 0;

  constructor(rules: Ruleset, commands: CommandTable<never, unknown>, players = rules.letters) {
    this.#rules = rules;
    this.#window = new BoardWindow(rules);
    // A team member's letter is the key that chooses it. If a command uses that key, only Tab chooses the member.
    this.#memberKeys = players
      .map((letter) => letter.toLowerCase())
      .filter((key) => key !== 'q' && !commandOfKey(commands, key))
      .join(' ');
    this.keys = [['arrows', 'step'], [this.#memberKeys, 'choose a member'], ['Tab', 'choose the next'], ...CLICK_KEYS];
  }

  rules(view: CavesView): readonly string[] {
    return rulesForView(view, this.#rules);
  }

  moveOf(key: string, chosen: string): CavesMove | undefined {
    const direction = directionOfArrow(key);
    return direction && moveOf(chosen, direction);
  }

  click({ x, y }: Point, { view, chosen }: DrawnState<CavesGame>): ReturnType<typeof pointAt> | undefined {
    const place = this.#window.placeAt({ x: x - this.#margin, y });
    return place && pointAt(view, chosen, place, this.#rules);
  }

  draw(state: DrawnState<CavesGame>, room: Size, shared: Keys): string[] {
    const { view, chosen, hinted } = state;
    const board = (size: Partial<Size>): string[] =>
      this.#window.draw(view, chosen, firstRun(hinted), { ...room, ...size });
    const place = (lines: string[]): string[] => {
      this.#margin = marginOf(lines, room.columns);
      return centered(lines, room.columns);
    };
    const facts = this.#panel(state);
    if (room.columns < 2 * PANEL_WIDTH || room.rows < facts.length + 2) {
      const name = `${paint('title', this.#rules.nameOf(chosen))} ${paint('quiet', '(Tab: next)')}`;
      return place([...board({ rows: room.rows - 2 }), name, keyRow(shared, room.columns)]);
    }
    // If the legend is long, the keys go under the board instead of in the panel.
    const keys: Keys = [['arrows', 'step'], [`${this.#memberKeys} Tab`, 'choose'], ...shared];
    const fits = facts.length + 1 + keys.length <= room.rows;
    const panel = fits ? [...facts, '', ...keyTable(keys).map((line) => `  ${line}`)] : facts;
    const beside = board({ columns: room.columns - PANEL_WIDTH - 3, rows: room.rows - (fits ? 0 : 3) });
    const main = place(sideBySide([beside, panel.map((line) => ` ${line}`.padEnd(line ? 0 : PANEL_WIDTH))]));
    const rows = [keys.slice(0, 2), shared].flatMap((row) => centered([keyRow(row, room.columns)], room.columns));
    return fits ? main : [...main, '', ...rows];
  }

  drawLine(view: CavesView, plan: readonly CavesMove[], room: Size): string[] {
    return centered(this.#window.draw(view, plan[0]?.charAt(0) ?? '', plan, room), room.columns);
  }

  #panel(state: DrawnState<CavesGame>): string[] {
    const rules = this.#rules;
    const members = state.view.team.flatMap((member) => {
      const { letter, name, at, underfoot, fields } = member;
      const chosen = letter === state.chosen;
      const where = at
        ? `${at.row + rules.firstNumber},${at.column + rules.firstNumber}${standsOn(underfoot, rules) ? ` on ${drawTile(underfoot ?? '', 1, rules)}` : ''}`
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

/** Returns the plan's moves up to the first move of a different team member. A hint shows only these. */
function firstRun(plan: readonly CavesMove[]): readonly CavesMove[] {
  const end = plan.findIndex((move) => move[0] !== plan[0]?.[0]);
  return end < 0 ? plan : plan.slice(0, end);
}

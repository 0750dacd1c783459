import { padEnd, widthOf, wrap } from '../../core/text/layout.js';
import { paint } from '../io/output.js';
import { centered, type Keys, keyTable } from './layout.js';
import type { Size } from './terminal.js';

/** A page, such as the help, is shown instead of the board until the player closes it. */
export interface Page {
  readonly prompt: string;
  draw(room: Size): string[];
  /** Handles a key, and returns true if the page stays open. Without this method, any key closes the page. */
  press?(key: string): boolean;
  /** The page that the right arrow key opens. */
  readonly next?: Page;
}

const ANY_KEY = 'Press any key to go back.';

export const isEnter = (key: string): boolean => key === 'return' || key === 'enter';

export function textPage(text: string, next?: Page): Page {
  const prompt = next ? 'Right shows the better lines on the board. Any other key goes back.' : ANY_KEY;
  return { prompt, next, draw: ({ columns }) => text.split('\n').flatMap((line) => [...wrap(line, columns), '']) };
}

/** Returns a page that shows `lines`. If they don't all fit in the window, Space shows the next part. */
export function listPage(lines: readonly string[]): Page {
  let [first, next] = [0, 0];
  return {
    prompt: ANY_KEY,
    draw({ columns, rows }) {
      const rest = lines.flatMap((line) => (widthOf(line) <= columns ? line : wrap(line, columns))).slice(first);
      next = rest.length > rows && rows > 1 ? first + rows - 1 : 0;
      return next ? [...rest.slice(0, rows - 1), paint('gold', 'Space shows more.')] : rest;
    },
    press(key) {
      first = next;
      return key === 'space' && next > 0;
    },
  };
}

export function helpPage(rules: readonly string[], keys: Keys): Page {
  return {
    prompt: ANY_KEY,
    draw({ columns, rows }) {
      const text = wrap(rules.join(' '), Math.min(columns, 76));
      const packed = wrap(keys.map((key) => key.join(': ')).join('. '), Math.min(columns, 76));
      // Use the first layout of the keys that fits below the rules. If neither fits, show only the keys.
      const fitting = [keyTable(keys), packed].find((lines) => text.length + 1 + lines.length <= rows);
      return fitting ? centered([...text, '', ...fitting], columns) : packed;
    },
  };
}

/** Lets the player pick one row of a list with the arrows and Enter. */
export function pickerPage(choices: readonly { row: string; pick(): void }[], totals: string, current: number): Page {
  const width = Math.max(...choices.map(({ row }) => widthOf(row)));
  let chosen = current;
  return {
    prompt: `${totals} Up and Down choose, Enter plays, any other key goes back.`,
    draw(room) {
      const first = Math.max(0, Math.min(chosen - (room.rows >> 1), choices.length - room.rows));
      const lines = choices.map(({ row }, index) =>
        index === chosen ? `> ${padEnd(row, width)} <` : `  ${padEnd(row, width)}  `,
      );
      return centered(lines.slice(first, first + room.rows), room.columns);
    },
    press(key) {
      if (isEnter(key)) choices[chosen]?.pick();
      if (key !== 'up' && key !== 'down') return false;
      chosen = (chosen + (key === 'up' ? choices.length - 1 : 1)) % choices.length;
      return true;
    },
  };
}

import { expected } from '../../core/errors.js';
import { clip, padEnd, table, widthOf, wrap } from '../../core/text/layout.js';
import type { Level } from '../../puzzle/levels.js';
import { starsOf } from '../../puzzle/play/record-wording.js';
import { describeProgress, type SetProgress } from '../../puzzle/sets.js';
import { paint, unicode } from '../io/output.js';
import { type Course, drawCourse } from './course.js';
import { centered, type Keys, keyTable } from './layout.js';
import type { Size } from './terminal.js';

/** Something that takes the board's place for a while. */
export interface Page {
  readonly prompt: string;
  draw(room: Size): string[];
  /** Says whether the page stays. Without this, any key closes it. */
  press?(key: string): boolean;
  /** Where the right arrow leads. */
  readonly next?: Page;
}

const ANY_KEY = 'Press any key to go back.';

export function textPage(text: string, next?: Page): Page {
  const prompt = next ? 'Right shows the better lines on the board. Any other key goes back.' : ANY_KEY;
  return { prompt, next, draw: ({ columns }) => text.split('\n').flatMap((line) => [...wrap(line, columns), '']) };
}

/** One that is too long for the window is shown a windowful at a time. */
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
      // In a small window the keys matter most.
      const fitting = [keyTable(keys), packed].find((lines) => text.length + 1 + lines.length <= rows);
      return fitting ? centered([...text, '', ...fitting], columns) : packed;
    },
  };
}

export function levelPicker(course: Course, current: Level | undefined, start: (level: Level) => void): Page {
  const { rows, totals } = drawCourse(course);
  return picker(rows, totals, current ? course.levels.indexOf(current) : 0, (index) =>
    start(expected(course.levels[index])),
  );
}

export function boardPicker(set: SetProgress, start: (number: number) => void): Page {
  const rows = set.boards.map(({ title, stars }, index) => [
    String(index + 1),
    clip(title, 50),
    paint(stars ? 'gold' : 'quiet', starsOf(stars, unicode)),
  ]);
  return picker(table(rows, 'rll'), describeProgress(set), set.number - 1, (index) => start(index + 1));
}

function picker(rows: readonly string[], totals: string, current: number, start: (index: number) => void): Page {
  const width = Math.max(...rows.map(widthOf));
  let chosen = current;
  return {
    prompt: `${totals} Up and Down choose, Enter plays, any other key goes back.`,
    draw(room) {
      const first = Math.max(0, Math.min(chosen - (room.rows >> 1), rows.length - room.rows));
      const lines = rows.map((row, index) =>
        index === chosen ? `> ${padEnd(row, width)} <` : `  ${padEnd(row, width)}  `,
      );
      return centered(lines.slice(first, first + room.rows), room.columns);
    },
    press(key) {
      if (key === 'return' || key === 'enter') start(chosen);
      if (key !== 'up' && key !== 'down') return false;
      chosen = (chosen + (key === 'up' ? rows.length - 1 : 1)) % rows.length;
      return true;
    },
  };
}

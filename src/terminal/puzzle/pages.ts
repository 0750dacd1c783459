import type { MoveOf, ViewOf } from '../../core/game.js';
import { clip, table, wrap } from '../../core/text/layout.js';
import { type LineOfPlay, viewsAlong } from '../../puzzle/coach/lines.js';
import type { Puzzle, PuzzleDefinition } from '../../puzzle/definition.js';
import type { Level } from '../../puzzle/levels.js';
import { starsOf } from '../../puzzle/play/record-wording.js';
import { describeProgress, type SetProgress } from '../../puzzle/sets.js';
import { paint, unicode } from '../io/output.js';
import { isEnter, type Page, pickerPage } from '../screen/pages.js';
import type { Size } from '../screen/terminal.js';
import { type Course, drawCourse } from './course.js';

export function levelPicker(course: Course, current: Level | undefined, start: (level: Level) => void): Page {
  const { rows, totals } = drawCourse(course);
  const choices = course.levels.map((level, index) => ({ row: rows[index] ?? '', pick: () => start(level) }));
  return pickerPage(choices, totals, current ? course.levels.indexOf(current) : 0);
}

export function boardPicker(set: SetProgress, start: (number: number) => void): Page {
  const cells = set.boards.map(({ title, stars }, index) => [
    String(index + 1),
    clip(title, 50),
    paint(stars ? 'gold' : 'quiet', starsOf(stars, unicode)),
  ]);
  const choices = table(cells, 'rll').map((row, index) => ({ row, pick: () => start(index + 1) }));
  return pickerPage(choices, describeProgress(set), set.number - 1);
}

/** Draws lines of play on the board, for the player to step through. Enter passes the chosen line to `tryIt`. */
export function linePage<G extends Puzzle>(
  definition: PuzzleDefinition<G>,
  view: { drawLine(view: ViewOf<G>, plan: readonly MoveOf<G>[], room: Size): string[] },
  lines: readonly LineOfPlay<G>[],
  tryIt?: (line: LineOfPlay<G>) => void,
): Page | undefined {
  const [first] = lines;
  if (!first) return undefined;
  let [line, views, step] = [first, viewsAlong(definition, first), 0];
  const keys = [
    'Left and Right step',
    lines.length > 1 && 'Up and Down choose a move',
    tryIt && 'Enter tries it from here',
  ];
  return {
    prompt: `${keys.filter(Boolean).join(', ')}. Any other key goes back.`,
    draw(room) {
      const rest = line.plan.slice(step);
      const caption = wrap(line.caption, room.columns).map((text) => paint('gold', text));
      const moves = wrap(definition.solver.spellPlan(rest), room.columns);
      const board = view.drawLine(views[step] ?? line.from, rest, { ...room, rows: room.rows - caption.length - 3 });
      return [...caption, '', ...board, moves[0] ?? '', moves[1] ?? ''];
    },
    press(key) {
      if (key === 'left' || key === 'right') {
        step = Math.max(0, Math.min(line.plan.length, step + (key === 'left' ? -1 : 1)));
      } else if (key === 'up' || key === 'down') {
        line = lines.at((lines.indexOf(line) + (key === 'up' ? -1 : 1)) % lines.length) ?? first;
        [views, step] = [viewsAlong(definition, line), 0];
      } else {
        if (isEnter(key)) tryIt?.(line);
        return false;
      }
      return true;
    },
  };
}

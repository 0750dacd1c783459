import { wrap } from '../../core/text/layout.js';
import { type LineOfPlay, viewsAlong } from '../../puzzle/coach/lines.js';
import type { Puzzle, PuzzleDefinition } from '../../puzzle/definition.js';
import { paint } from '../io/output.js';
import type { Page } from './pages.js';
import type { ScreenView } from './view.js';

/** Lines of play drawn on the board, to step through. With `tryIt`, Enter takes the game to a line's start. */
export function linePage<G extends Puzzle>(
  definition: PuzzleDefinition<G>,
  screen: ScreenView<G>,
  [first, ...others]: readonly [LineOfPlay<G>, ...LineOfPlay<G>[]],
  tryIt?: (line: LineOfPlay<G>) => void,
): Page {
  const lines = [first, ...others];
  let [line, views, step] = [first, viewsAlong(definition, first), 0];
  const keys = [
    'Left and Right step',
    others.length > 0 && 'Up and Down choose a move',
    tryIt && 'Enter tries it from here',
  ];
  return {
    prompt: `${keys.filter(Boolean).join(', ')}. Any other key goes back.`,
    draw(room) {
      const rest = line.plan.slice(step);
      const caption = wrap(line.caption, room.columns).map((text) => paint('gold', text));
      const moves = wrap(definition.solver.spellPlan(rest), room.columns).slice(0, 2);
      const rows = room.rows - caption.length - 3;
      const board = screen.drawLine(views[step] ?? line.from, rest, { ...room, rows });
      return [...caption, '', ...board, moves[0] ?? '', moves[1] ?? ''];
    },
    press(key) {
      if (key === 'left' || key === 'right') {
        step = Math.max(0, Math.min(line.plan.length, step + (key === 'left' ? -1 : 1)));
      } else if (key === 'up' || key === 'down') {
        line = lines.at((lines.indexOf(line) + (key === 'up' ? -1 : 1)) % lines.length) ?? first;
        [views, step] = [viewsAlong(definition, line), 0];
      } else {
        if (key === 'return' || key === 'enter') tryIt?.(line);
        return false;
      }
      return true;
    },
  };
}

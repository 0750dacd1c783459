import { paint } from '../io/output.js';
import type { Page } from '../screen/pages.js';

const ROUND_MS = 700;

/** Returns a page that uncovers the table of the last battle, one round at a time. Any key closes the page. */
export function roundsPage([heading = '', ...rounds]: readonly string[], redraw: () => void): Page {
  let shown = 1;
  const timer = setInterval(() => {
    if (++shown >= rounds.length) clearInterval(timer);
    redraw();
  }, ROUND_MS);
  // The timer must not keep the program running after the player quits.
  timer.unref();
  return {
    prompt: 'Press any key for the ending.',
    draw({ rows }) {
      const lines = [paint('quiet', heading), ...rounds.slice(0, shown).slice(1 - rows)];
      // Blank rows fill the page, so that its height does not tell how long the battle lasts.
      return Array.from({ length: rows }, (_, row) => lines[row] ?? '');
    },
  };
}

import { Session } from '../src/core/session.js';
import { cavesDefinition } from '../src/games/caves/definition.js';
import { CavesGame } from '../src/games/caves/rules/game.js';
import type { CavesMove } from '../src/games/caves/rules/moves.js';
import { Coach } from '../src/puzzle/coach/coach.js';
import { peakMemory, print, spread, timed } from './report.js';

const BOARDS = 300;

/** Follows the hints on classic boards. A hint is fresh when the coach has no plan: at the start and after a surprise. */
export function benchHints(): void {
  const [fresh, kept, reviews]: [number[], number[], number[]] = [[], [], []];
  for (let seed = 0; seed < BOARDS; seed++) {
    const session = new Session(CavesGame.random({ seed: String(seed) }));
    const coach = new Coach(cavesDefinition);
    for (let planned = false; session.observe().status === 'playing'; ) {
      const { ms, result } = timed(() => coach.hint(session.save()));
      (planned ? kept : fresh).push(ms);
      const outcome = result.move ? session.play(result.move as CavesMove) : session.undo();
      if (!outcome.ok) break;
      planned = result.move !== null && !outcome.events.some(({ type }) => type === 'marked');
    }
    reviews.push(timed(() => coach.review(session.save())).ms);
  }
  print({
    work: `A fresh hint on a classic board (${fresh.length} in ${BOARDS} games)`,
    measured: `${spread(fresh)}; peak ${peakMemory()}`,
    goal: '95% ≤ 30 ms',
    baseline: `a hint that keeps to its plan: ${spread(kept)}`,
  });
  print({ work: `Review of those ${BOARDS} games`, measured: spread(reviews) });
}

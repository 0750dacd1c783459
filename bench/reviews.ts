import { Dice } from '../src/core/dice.js';
import { Session } from '../src/core/session.js';
import { cavesDefinition } from '../src/games/caves/definition.js';
import { CavesGame } from '../src/games/caves/rules/game.js';
import { Coach } from '../src/puzzle/coach/coach.js';
import { FULL_BUDGET } from '../src/puzzle/solver.js';
import { peakMemory, print, time, timed } from './report.js';

const { solver } = cavesDefinition;
/** A search from every position would take minutes, so the baseline tries one in so many. */
const SAMPLED = 25;

export function benchReviews(): void {
  const win = wander(50);
  for (const move of solver.solve(win.observe(), { steps: FULL_BUDGET }).plan ?? []) win.play(move);
  const walk = wander(300);
  const reviewed = [
    { work: `Review of a win in ${win.moves.length} moves at 40×40`, session: win, goal: '≤ 1 s' },
    { work: 'Review of 300 random moves at 40×40', session: walk, goal: '≤ 2 s' },
  ].map((each) => ({ ...each, ...timed(() => new Coach(cavesDefinition).review(each.session.save())) }));
  const memory = peakMemory();
  for (const { work, session, goal, ms, result } of reviewed) {
    const baseline = `a fresh search from each position: ${time(searchEach(session))}, scaled up from one in ${SAMPLED}`;
    print({ work, measured: `${time(ms)}; ${result.wasted} wasted; peak ${memory}`, goal, baseline });
  }
  print({
    work: 'Stars after that win, with its moves judged as they were made',
    measured: time(lastMove(win)),
    goal: 'at once',
    baseline: `judged only at the end: ${time(timed(() => new Coach(cavesDefinition).review(win.save())).ms)}`,
  });
}

function largeGame(): CavesGame {
  return CavesGame.random({ seed: '1', size: { rows: 40, columns: 40 }, charted: true });
}

/** So many safe moves at random. */
function wander(moves: number): Session<CavesGame> {
  const game = largeGame();
  const session = new Session(largeGame());
  const dice = Dice.fromSeed('wander');
  while (session.moves.length < moves) {
    const move = dice.pick(game.legalMoves());
    const outcome = game.play(move);
    if (outcome.ok && solver.twistOf(outcome.events).unsafe) game.takeBack();
    else session.play(move);
  }
  return session;
}

function searchEach({ moves }: Session<CavesGame>): number {
  const game = largeGame();
  let ms = 0;
  for (const [index, move] of moves.entries()) {
    if (index % SAMPLED === 0) ms += timed(() => solver.solve(game.observe(), { steps: FULL_BUDGET })).ms;
    game.play(move);
  }
  return ms * SAMPLED;
}

/** The time from the winning move to the score, for a coach who has kept up with all but the last few moves. */
function lastMove({ moves }: Session<CavesGame>): number {
  const session = new Session(largeGame());
  const coach = new Coach(cavesDefinition);
  for (const move of moves.slice(0, -5)) session.play(move);
  coach.prepare(session.save());
  for (const move of moves.slice(-5)) session.play(move);
  return timed(() => coach.review(session.save())).ms;
}

import { Dice } from '../src/core/dice.js';
import { expected } from '../src/core/errors.js';
import { Session } from '../src/core/session.js';
import { cavesDefinition } from '../src/games/caves/definition.js';
import { CavesGame } from '../src/games/caves/rules/game.js';
import { Coach } from '../src/puzzle/coach/coach.js';
import type { Review } from '../src/puzzle/coach/review.js';
import { FULL_BUDGET } from '../src/puzzle/solver.js';
import { type CavesBuild, loadCaves } from './caves-builds.js';
import { RELEASE, releaseFolder } from './release.js';
import { peakMemory, print, spread, time, timed } from './report.js';

const { solver } = cavesDefinition;
const WANDERED = 50;
const SEEDS = ['1', '2', '3', '4', '5', '6'];

export async function benchReviews(): Promise<void> {
  const [now, release] = [await loadCaves('.'), await loadCaves(releaseFolder())];
  const wins = SEEDS.map(longWin);
  // The two builds take turns, so both meet the same load on the machine.
  const runs = wins.map((session) => ({ now: review(now, session), release: review(release, session) }));
  const describe = (build: 'now' | 'release'): string => {
    const blamedOf = (from: number, to?: number): string => {
      const turns = runs.flatMap((run) => run[build].result.turns.slice(from, to));
      return `${turns.filter(({ wasted }) => wasted > 0).length} of ${turns.length}`;
    };
    const blamed = `blames ${blamedOf(0, WANDERED)} random moves, and ${blamedOf(WANDERED)} best moves`;
    return `${spread(runs.map((run) => run[build].ms))}; ${blamed}`;
  };
  print({
    work: `Review of ${wins.length} long wins at 40×40`,
    measured: `${describe('now')}; peak ${peakMemory()}`,
    goal: '0.6 s, blaming no best move',
    baseline: `${RELEASE}: ${describe('release')}`,
  });
  const walk = wander('1', 300);
  print({
    work: 'Review of 300 random moves at 40×40',
    measured: time(review(now, walk).ms),
    goal: '≤ 2 s',
    baseline: `${RELEASE}: ${time(review(release, walk).ms)}`,
  });
  const win = expected(wins[0]);
  print({
    work: 'Stars after the first win, with its moves judged as they were made',
    measured: time(lastMove(win)),
    goal: 'at once',
    baseline: `judged only at the end: ${time(timed(() => new Coach(cavesDefinition).review(win.save())).ms)}`,
  });
}

function review(build: CavesBuild, session: Session<CavesGame>): { ms: number; result: Review } {
  return timed(() => new build.Coach(build.defineCaves()).review(session.save()));
}

function largeGame(seed: string): CavesGame {
  return CavesGame.random({ seed, size: { rows: 40, columns: 40 }, charted: true });
}

/** Plays some random moves, and then a shortest plan. */
function longWin(seed: string): Session<CavesGame> {
  const session = wander(seed, WANDERED);
  const { status, plan } = solver.solve(session.observe(), { steps: FULL_BUDGET });
  if (status !== 'optimal') throw new Error(`The plan for seed ${seed} is not proven shortest.`);
  for (const move of plan) session.play(move);
  return session;
}

/** Plays this many safe moves at random. */
function wander(seed: string, moves: number): Session<CavesGame> {
  const game = largeGame(seed);
  const session = new Session(largeGame(seed));
  const dice = Dice.fromSeed('wander');
  while (session.moves.length < moves) {
    const move = dice.pick(game.legalMoves());
    const outcome = game.play(move);
    if (outcome.ok && solver.twistOf(outcome.events).unsafe) game.takeBack();
    else session.play(move);
  }
  return session;
}

/** The time from the winning move to the score, for a coach who has kept up with all but the last few moves. */
function lastMove({ moves, game }: Session<CavesGame>): number {
  const session = new Session(new CavesGame(game.setup));
  const coach = new Coach(cavesDefinition);
  for (const move of moves.slice(0, -5)) session.play(move);
  coach.prepare(session.save());
  for (const move of moves.slice(-5)) session.play(move);
  return timed(() => coach.review(session.save())).ms;
}

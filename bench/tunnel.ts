import { Dice } from '../src/core/dice.js';
import { MineTunnel, TUNNEL_MOVES, type TunnelView } from '../src/games/tunnel/rules/mine-tunnel.js';
import { solveTunnel } from '../src/games/tunnel/solver/solve.js';
import { peakMemory, print, spread, time, timed } from './report.js';

const GOAL = 'OOOPPPGGGBBB';

export function benchTunnel(): void {
  const dice = Dice.fromSeed('bench');
  const starts = ['BOGPBOGPBOGP', ...Array.from({ length: 19 }, () => dice.shuffle([...GOAL]).join(''))];
  const views = [2, 3].flatMap((cave) => starts.map((start) => new MineTunnel({ start, goal: GOAL, cave }).observe()));
  const runs = views.map((view) => ({ view, ...timed(() => solveTunnel(view)) }));
  const memory = peakMemory();

  const slowest = runs.reduce((worst, run) => (run.ms > worst.ms ? run : worst));
  const plain = timed(() => searchStrings(slowest.view));
  if (plain.result !== slowest.result.plan?.length) throw new Error('The solver and its baseline disagree');
  print({
    work: `Twelve miners, four crews, cave of 2 or 3 (${runs.length} setups)`,
    measured: `${spread(runs.map(({ ms }) => ms))}; peak ${memory}`,
    goal: '≤ 300 ms',
    baseline: `breadth-first search over strings, on the slowest setup: ${time(plain.ms)}`,
  });
}

function searchStrings({ queue: start, goal, depth }: TunnelView): number | undefined {
  const seen = new Set<string>();
  let frontier = [`${start},middle,`];
  for (let moves = 0; frontier.length > 0; moves++) {
    const wider: string[] = [];
    for (const state of frontier) {
      if (state.startsWith(goal)) return moves;
      for (const move of TUNNEL_MOVES) {
        const next = after(state, move, depth);
        if (next && !seen.has(next) && seen.add(next)) wider.push(next);
      }
    }
    frontier = wider;
  }
  return undefined;
}

function after(state: string, move: string, depth: number): string | undefined {
  const [queue = '', side, cave = ''] = state.split(',');
  if (move === 'left' || move === 'right') return `${queue},${move},${cave}`;
  if (side === 'middle' || (move === 'enter' ? cave.length === depth : !cave)) return undefined;
  if (move === 'leave')
    return `${side === 'left' ? queue + cave.at(-1) : cave.at(-1) + queue},${side},${cave.slice(0, -1)}`;
  return side === 'left'
    ? `${queue.slice(0, -1)},left,${cave}${queue.at(-1)}`
    : `${queue.slice(1)},right,${cave}${queue[0]}`;
}

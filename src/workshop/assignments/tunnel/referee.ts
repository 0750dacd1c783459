import { MineTunnel, TUNNEL_MOVES, type TunnelMove } from '../../../games/tunnel/rules/mine-tunnel.js';
import { classicSetup } from '../../../games/tunnel/rules/setup.js';
import type { Position } from './checks/positions.js';
import type { Crews } from './interface/moves.js';

/** Every check asks the same sixteen questions, so the answers are kept. */
const answers = new Map<string, Position[]>();

/** Lists every position that two crews can reach by Underhall's own rules. */
export function referee(crews: Crews): Position[] {
  const key = `${crews.blue} ${crews.orange}`;
  const positions = answers.get(key) ?? searchBreadthFirst(crews);
  answers.set(key, positions);
  return positions;
}

function searchBreadthFirst(crews: Crews): Position[] {
  const tunnel = new MineTunnel(classicSetup({ ...crews, seed: '' }));
  const positions: Position[] = [];
  const indexOfPresent = (path: readonly TunnelMove[]): number => {
    const { queue, side, cave, status } = tunnel.observe();
    const known = positions.findIndex((other) => other.queue === queue && other.side === side && other.cave === cave);
    return known >= 0 ? known : positions.push({ queue, side, cave, solved: status === 'won', path, next: {} }) - 1;
  };
  indexOfPresent([]);
  // This loop also visits the positions that are added while it runs.
  for (const { path, next } of positions) {
    for (const move of path) tunnel.play(move);
    for (const move of TUNNEL_MOVES) {
      if (!tunnel.play(move).ok) continue;
      next[move] = indexOfPresent([...path, move]);
      tunnel.takeBack();
    }
    for (const _ of path) tunnel.takeBack();
  }
  return positions;
}

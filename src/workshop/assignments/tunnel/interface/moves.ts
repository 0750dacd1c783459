import type { TunnelMove } from '../../../../games/tunnel/rules/mine-tunnel.js';

/** These are the sizes of the two crews. */
export interface Crews {
  readonly blue: number;
  readonly orange: number;
}

/** This names the student's method for each move, in the order of the menu. */
export const METHODS = { left: 'moveLeft', right: 'moveRight', enter: 'enterCave', leave: 'leaveCave' } as const;

export const MOVES = Object.keys(METHODS) as TunnelMove[];

export function crewsIn(queue: string): Crews {
  return { blue: queue.split('B').length - 1, orange: queue.split('O').length - 1 };
}

export function goalOf({ blue, orange }: Crews): string {
  return 'O'.repeat(orange) + 'B'.repeat(blue);
}

/** Tunnel: get crews of miners past each other in a one-lane tunnel, in the fewest moves. */

export { TUNNEL_LEVELS, type TunnelLevel } from './levels.js';
export { MinePuzzleCLI } from './mine-puzzle-cli.js';
export type { Side, TunnelEvent, TunnelMove, TunnelPosition, TunnelView } from './mine-tunnel.js';
export { MineTunnel, TUNNEL } from './mine-tunnel.js';
export type { CrewOptions, TunnelPreset, TunnelSetup } from './setup.js';
export { solveTunnel } from './solver/solve.js';

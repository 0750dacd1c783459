/** In Tunnel, crews of miners have to get past each other in a one-lane tunnel, in as few moves as possible. */

export { MinePuzzleCLI } from './mine-puzzle-cli.js';
export { TUNNEL_LEVELS, type TunnelLevel } from './rules/levels.js';
export type { Side, TunnelEvent, TunnelMove, TunnelPosition, TunnelView } from './rules/mine-tunnel.js';
export { MineTunnel, TUNNEL } from './rules/mine-tunnel.js';
export type { CrewOptions, TunnelPreset, TunnelSetup } from './rules/setup.js';
export { solveTunnel } from './solver/solve.js';

import type { Check } from '../../guest/kit.js';
import { crewChecks } from './checks/crews.js';
import { menuChecks } from './checks/menu.js';
import { moveChecks } from './checks/moves.js';
import { wholeTunnelChecks } from './checks/whole-tunnel.js';

export { calls } from './interface/index.js';

export const checks: readonly Check[] = [...crewChecks, ...moveChecks, ...wholeTunnelChecks, ...menuChecks];

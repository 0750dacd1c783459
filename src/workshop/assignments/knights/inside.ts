import type { Inside } from '../../guest/kit.js';
import { diceChecks } from './checks/dice.js';
import { open, send } from './interface/index.js';

export const checks: Inside['checks'] = [...diceChecks];

export const calls: Inside['calls'] = { open, send };

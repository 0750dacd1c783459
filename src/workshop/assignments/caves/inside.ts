import type { Check } from '../../guest/kit.js';
import { boardChecks } from './checks/board.js';
import { caveChecks } from './checks/cave.js';
import { characterChecks } from './checks/character.js';
import { gameChecks } from './checks/games.js';
import { landingChecks } from './checks/landing.js';
import { memberChecks } from './checks/members.js';

export { calls } from './interface/index.js';

export const checks: readonly Check[] = [
  ...caveChecks,
  ...boardChecks,
  ...landingChecks,
  ...characterChecks,
  ...memberChecks,
  ...gameChecks,
];

import type { Inside } from '../../guest/kit.js';
import { engineChecks } from './checks/combat-engine.js';
import { viewChecks } from './checks/console-view.js';
import { csvChecks } from './checks/csv-game-data.js';
import { diceChecks } from './checks/dice.js';
import { fortuneChecks, knightChecks, mobChecks } from './checks/fighters.js';
import { controllerChecks } from './checks/game-controller.js';
import { dataChecks } from './checks/game-data.js';
import { wholeGameChecks } from './checks/whole-games.js';
import { open, send } from './interface/index.js';

export const checks: Inside['checks'] = [
  ...diceChecks,
  ...fortuneChecks,
  ...mobChecks,
  ...knightChecks,
  ...dataChecks,
  ...csvChecks,
  ...viewChecks,
  ...engineChecks,
  ...controllerChecks,
  ...wholeGameChecks,
];

export const calls: Inside['calls'] = { open, send };

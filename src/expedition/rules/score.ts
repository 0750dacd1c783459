import { FLOORS } from '../model/constants.js';
import type { ExpeditionView } from '../model/view.js';

const POINTS = { floor: 100, xp: 10, lordsHealth: 300, win: 200, difficulty: 100, healthLeft: 300 };

/**
 * A descent scores for floors passed, for XP, and for damage to the lord. A win also scores for difficulty and health
 * left.
 */
export function descentScore({ status, floor, xp, lord, difficulty, file }: Omit<ExpeditionView, 'score'>): number {
  const share = (fighters: readonly { hp: number; maxHp: number }[]): number =>
    fighters.reduce((sum, { hp }) => sum + hp, 0) / fighters.reduce((sum, { maxHp }) => sum + maxHp, 0);
  const way =
    POINTS.floor * Math.min(FLOORS, floor - 1) + POINTS.xp * xp + POINTS.lordsHealth * (1 - share(lord.monsters));
  const win = POINTS.win + POINTS.difficulty * difficulty + POINTS.healthLeft * share(file);
  return Math.round(way + (status === 'won' ? win : 0));
}

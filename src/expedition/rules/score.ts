import { total } from '../battle/estimate.js';
import { FLOORS } from '../model/constants.js';
import { sum } from '../model/lists.js';
import type { ExpeditionView } from '../model/view.js';

type Scored = Omit<ExpeditionView, 'score'>;

export interface ScorePart {
  readonly name: string;
  readonly points: number;
}

const POINTS = { floor: 100, xp: 10, lordsHealth: 300, win: 200, rung: 100, healthLeft: 300 };

/** Lists what the score is made of. The parts add up to the score. */
export function scoreParts({ status, floor, xp, lord, difficulty, file }: Scored): ScorePart[] {
  const share = (fighters: Parameters<typeof total>[0]): number => total(fighters, 'hp') / total(fighters, 'maxHp');
  const wounds = POINTS.lordsHealth * (1 - share(lord.monsters));
  const way = [
    { name: 'Floors', points: POINTS.floor * Math.min(FLOORS, floor - 1) },
    { name: 'XP', points: POINTS.xp * xp },
    { name: "The lord's wounds", points: Math.round(wounds) },
  ];
  if (status !== 'won') return way;
  return [
    ...way,
    { name: 'Victory', points: POINTS.win },
    { name: `Rung ${difficulty}`, points: POINTS.rung * difficulty },
    { name: 'Health left', points: Math.round(POINTS.healthLeft * share(file)) },
  ];
}

export function scoreOf(view: Scored): number {
  return sum(scoreParts(view).map(({ points }) => points));
}

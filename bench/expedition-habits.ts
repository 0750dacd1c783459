// The careful player with one bad habit each. What a habit costs him shows whether that choice is a real one.
import { CarefulPlayer } from '../src/expedition/careful/player.js';
import type { FloorRoute } from '../src/expedition/careful/routes.js';
import type { ExpeditionView } from '../src/expedition/model/view.js';
import { sameOrder } from '../src/expedition/tunnel/passing.js';

export interface Habit {
  /** He keeps to the routes that this ranks highest. */
  readonly prefers?: (route: FloorRoute) => number;
  readonly keepsOrder?: boolean;
  readonly goal?: string;
}

const lairsOn = ({ visits }: FloorRoute): number => visits.replace(/[C~]/g, '').length;

export const HABITS: Readonly<Record<string, Habit>> = {
  'never uses a trick': { prefers: ({ trick }) => Number(!trick), goal: '10 points fewer' },
  'never changes the order': { keepsOrder: true, goal: '10 points fewer' },
  'never fights': { prefers: (route) => -lairsOn(route) },
  'fights everything': { prefers: lairsOn },
};

export class HabitualPlayer extends CarefulPlayer {
  readonly #habit: Habit;

  constructor(habit: Habit) {
    super();
    this.#habit = habit;
  }

  protected override chooseOrder(view: ExpeditionView, costs: ReadonlyMap<string, number>): string {
    return this.#habit.keepsOrder ? sameOrder(view.file.length) : super.chooseOrder(view, costs);
  }

  protected override routes(view: ExpeditionView): readonly FloorRoute[] {
    const [routes, rank] = [super.routes(view), this.#habit.prefers];
    const top = rank && Math.max(...routes.map(rank));
    return routes.filter((route) => rank?.(route) === top);
  }
}

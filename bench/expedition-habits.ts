// The careful player with one bad habit each. What a habit costs him shows whether that choice is a real one.
import { Dice } from '../src/core/dice.js';
import { canLearn } from '../src/expedition/battle/fighters.js';
import { CarefulPlayer } from '../src/expedition/careful/player.js';
import type { FloorRoute } from '../src/expedition/careful/routes.js';
import type { ExpeditionMove } from '../src/expedition/model/events.js';
import type { CompanionView, ExpeditionView } from '../src/expedition/model/view.js';
import type { FortuneView } from '../src/games/knights/model/fortune.js';

type Choice = 'muster' | 'trait' | 'card' | 'order' | 'route';

export interface Habit {
  /** The choices that he leaves to chance. */
  readonly random?: readonly Choice[];
  /** He keeps to the routes that this ranks highest. */
  readonly prefers?: (route: FloorRoute) => number;
  readonly cheapestTunnel?: boolean;
}

const lairsOn = ({ visits }: FloorRoute): number => visits.replace(/[C~]/g, '').length;

export const RANDOM: Habit = { random: ['muster', 'trait', 'card', 'order', 'route'] };

export const HABITS: Readonly<Record<string, Habit>> = {
  'never fights': { prefers: (route) => -lairsOn(route) },
  'fights everything': { prefers: lairsOn },
  'rushes to the stair': { prefers: ({ steps }) => -steps },
  'opens every chest': { prefers: ({ visits }) => Number(visits.includes('C')) },
  'opens no chest': { prefers: ({ visits }) => -Number(visits.includes('C')) },
  'takes any card': { random: ['card'] },
  'teaches any trait': { random: ['trait'] },
  'musters anyone': { random: ['muster'] },
  'takes the cheapest tunnel': { cheapestTunnel: true },
};

export class HabitualPlayer extends CarefulPlayer {
  readonly #habit: Habit;
  readonly #dice: Dice;
  /** For a player who picks a route by chance: the visits that he has settled on for this floor. */
  #whim = { floor: 0, visits: '' };

  constructor(habit: Habit, seed: string) {
    super();
    this.#habit = habit;
    this.#dice = Dice.fromSeed(seed, 'habit');
  }

  protected override chooseLine(view: ExpeditionView): readonly CompanionView[] {
    return this.#guesses('muster') ? this.#dice.shuffle(view.offered ?? []).slice(0, 4) : super.chooseLine(view);
  }

  protected override chooseTrait(view: ExpeditionView, traits: readonly string[]): ExpeditionMove {
    if (!this.#guesses('trait')) return super.chooseTrait(view, traits);
    const moves = traits.flatMap((trait, index) =>
      view.file.flatMap((knight, place) =>
        !canLearn(knight, trait) ? [] : (`teach ${index + 1} ${place + 1}` as const),
      ),
    );
    return this.#dice.pick(moves);
  }

  protected override chooseCard(view: ExpeditionView, cards: readonly FortuneView[]): ExpeditionMove {
    if (!this.#guesses('card')) return super.chooseCard(view, cards);
    return `give ${this.#dice.between(1, cards.length)} ${this.#dice.between(1, view.file.length)}`;
  }

  protected override chooseOrder(view: ExpeditionView, costs: ReadonlyMap<string, number>): string {
    const orders = [...costs.keys()];
    if (this.#habit.cheapestTunnel) return orders[0] ?? '';
    return this.#guesses('order') ? this.#dice.pick(orders) : super.chooseOrder(view, costs);
  }

  protected override routes(view: ExpeditionView): readonly FloorRoute[] {
    const routes = super.routes(view);
    if (this.#guesses('route') && this.#whim.floor !== view.floor)
      this.#whim = { floor: view.floor, visits: [...'XYZC~'].filter(() => this.#dice.between(0, 1)).join('') };
    const likeness = ({ visits }: FloorRoute): number =>
      [...visits].reduce((sum, sign) => sum + (this.#whim.visits.includes(sign) ? 1 : -1), 0);
    const rank = this.#guesses('route') ? likeness : this.#habit.prefers;
    const top = rank && Math.max(...routes.map(rank));
    return routes.filter((route) => rank?.(route) === top);
  }

  #guesses(choice: Choice): boolean {
    return this.#habit.random?.includes(choice) ?? false;
  }
}

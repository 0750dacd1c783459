// The careful player is a program that plays the Expedition, and sees only what a person would see. It scores each
// choice and picks the best. The arena lists it as `careful`, and the benchmarks use it to measure the difficulty.

import { expected } from '../../core/errors.js';
import { PARTY_SIZE } from '../../games/knights/model/attributes.js';
import type { FortuneView } from '../../games/knights/model/fortune.js';
import { type Estimate, estimate, total } from '../battle/estimate.js';
import { forecastBattle } from '../battle/forecast.js';
import { giftsFor, lessonsFor } from '../battle/options.js';
import { BUILT_IN_TRAITS, type TraitBook } from '../battle/trait-book.js';
import { caveOfPlace, placeOfCave } from '../floor/grid.js';
import { diggingTo } from '../floor/way.js';
import { FLOORS, SPRING_HEALS, XP_A_LEVEL } from '../model/constants.js';
import type { ExpeditionMove } from '../model/events.js';
import { permutations } from '../model/lists.js';
import type { CompanionView, ExpeditionView } from '../model/view.js';
import { heldOf } from '../rules/company.js';
import { afterOil } from '../rules/last-battle.js';
import { cavesOf, lineAfter, ordersOf } from '../rules/outlook.js';
import { waysThrough } from '../tunnel/passing.js';
import { type FloorRoute, routesOn } from './routes.js';

type Knights = readonly CompanionView[];

/** These weights convert oil, XP, wounds and so on into one score. A score of 1 equals the knights' full health. */
const WORTH = {
  oil: 0.01,
  spareOil: 0.03,
  dark: 0.05,
  xp: 0.07,
  xpAFloorLeft: 0.004,
  power: 2,
  wounds: 0.9,
  lastWounds: 3.2,
  game: 4,
  reserve: 0.25,
  fallen: 0.7,
  risk: 0.6,
};

/** The first drops of oil left at the end of a floor, up to this many, score extra. Running out would cost health. */
const SPARE_OIL = 10;

/** If the best route scores less than this, the player plays `detour`, a costly move that skips the floor. */
const HOPELESS = -4;

/** Before he enters a lair, the player simulates its battle at most this many times. */
const TRIALS = 60;

export class CarefulPlayer {
  readonly #book: TraitBook;
  #plan: ExpeditionMove[] = [];
  /** `#premise` describes the game when `#plan` was made. `next` makes a new plan when the description changes. */
  #premise = '';
  #chest: { readonly floor: number; readonly worth: number } | undefined;

  constructor(book: TraitBook = BUILT_IN_TRAITS) {
    this.#book = book;
  }

  next(view: ExpeditionView): ExpeditionMove {
    const premise = `${view.status} ${view.floor} ${view.terrain?.join('').split('*').length}`;
    if (premise !== this.#premise || this.#plan.length === 0) this.#plan = [...this.#decide(view)];
    this.#premise = premise;
    return expected(this.#plan.shift());
  }

  #chooseLine(view: ExpeditionView): Knights {
    const parties = subsets(view.offered ?? [], Math.min(PARTY_SIZE, view.offered?.length ?? 0));
    const party = best(parties, (each) => this.#rate(view, each));
    return best(permutations(party), (line) => this.#floorWorth(view, line));
  }

  #chooseTrait(view: ExpeditionView, traits: readonly string[]): ExpeditionMove {
    return best(lessonsFor(view.file, traits), ({ line }) => this.#rate(view, line, permutations)).move;
  }

  #chooseCard(view: ExpeditionView, cards: readonly FortuneView[]): ExpeditionMove {
    const options = [{ move: 'pass' as const, line: view.file }, ...giftsFor(view.file, cards)];
    return best(options, ({ line }) => this.#rate(view, line, permutations)).move;
  }

  /** Picks the order in which the knights leave a tunnel. `costs` maps each order, such as '2143', to its oil cost. */
  protected chooseOrder(view: ExpeditionView, costs: ReadonlyMap<string, number>): string {
    return best([...costs], ([order, oil]) => {
      const [line, left] = [lineAfter(view, order, oil), Math.max(0, view.oil - oil)];
      if (view.board) return this.#floorWorth({ ...view, oil: left }, line);
      return -estimate(line, afterOil(view, left), this.#book).cost;
    })[0];
  }

  protected routes(view: ExpeditionView): readonly FloorRoute[] {
    return routesOn(expected(cavesOf(view)), view.trick?.at);
  }

  #decide(view: ExpeditionView): readonly ExpeditionMove[] {
    const { status, choice, tunnel } = view;
    if (status === 'muster') return this.#chooseLine(view).map(({ id }) => `take ${id}` as const);
    if (choice?.type === 'trait') return [this.#chooseTrait(view, choice.traits)];
    if (choice?.type === 'fortune') return [this.#chooseCard(view, choice.cards)];
    if (choice) return ['fight'];
    if (tunnel) {
      const costs = new Map(ordersOf(view).map(({ order, oil }) => [order, oil]));
      return expected(waysThrough(tunnel).get(this.chooseOrder(view, costs)));
    }
    return this.#walk(view);
  }

  /** Returns the moves to the best route's next cave. Route scores ignore luck, so a battle is simulated first. */
  #walk(view: ExpeditionView): readonly ExpeditionMove[] {
    const worth = this.#routeWorth(view, view.file);
    const options = this.routes(view).map((route) => ({
      next: route.next,
      trick: route.trick,
      raises: route.visits.includes('~'),
      worth: worth(route),
    }));
    const checked = new Set<number>();
    for (;;) {
      const top = options.length > 0 ? best(options, (option) => option.worth) : undefined;
      if (!top || top.worth < HOPELESS) return ['detour'];
      const lair = view.lairs.find(({ at }) => caveOfPlace(at) === top.next);
      const unread = lair && !checked.has(top.next);
      const moves = unread ? undefined : (top.trick ?? diggingTo(expected(cavesOf(view)), placeOfCave(top.next)));
      if (moves) return moves;
      const odds = unread ? forecastBattle(view.file, lair.monsters, this.#book, TRIALS) : undefined;
      for (const option of options.filter(({ next }) => next === top.next))
        option.worth -= odds ? WORTH.game * odds.defeat + (option.raises ? 0 : WORTH.risk * odds.fall) : Infinity;
      checked.add(top.next);
    }
  }

  #floorWorth(view: ExpeditionView, line: Knights): number {
    return Math.max(...this.routes(view).map(this.#routeWorth(view, line)));
  }

  #routeWorth(view: ExpeditionView, line: Knights): (route: FloorRoute) => number {
    const lairs = new Map(
      view.lairs.map(({ sign, xp, oil, monsters }) => [
        sign,
        { xp, hoard: oil, ...estimate(line, monsters, this.#book) },
      ]),
    );
    const [floorsLeft, { terms }] = [FLOORS - view.floor, view];
    const chest = this.#chestWorth(view, line);
    return ({ visits, oil: burnt }) => {
      let [health, oil, xp, worth] = [total(line, 'hp') / total(line, 'maxHp'), view.oil - burnt, 0, 0];
      let fallen = line.filter(({ hp }) => hp === 0).length;
      let battles = 0;
      for (const sign of visits) {
        const lair = lairs.get(sign);
        if (sign === 'C') worth += chest;
        if (sign === '~') [health, fallen] = [Math.min(1, health + SPRING_HEALS), 0];
        if (!lair) continue;
        // Each later battle on a floor costs more health. A route also loses points if it leaves little spare health.
        health -= lair.cost * (1 + terms.roused * battles++);
        worth -= 3 * Math.max(0, WORTH.reserve + 0.35 * lair.cost - health);
        xp += lair.xp;
        oil += lair.oil + lair.hoard;
        // A cleared lair adds nothing to the lord's health. That is worth the oil that would burn the same health.
        worth += (WORTH.oil * terms.tribute) / terms.burn;
        fallen += lair.falls;
      }
      worth -= WORTH.fallen * fallen * (floorsLeft === 0 ? 1.5 : 1);
      const wounds = 1 - Math.min(1, health + terms.stairHeals + Math.min(0, oil) * WORTH.dark);
      // Before the last floor, small wounds cost few points because they can heal. Large wounds limit later choices.
      worth -= floorsLeft === 0 ? WORTH.lastWounds * wounds : WORTH.wounds * wounds * (1 + wounds);
      const useful = floorsLeft === 0 ? XP_A_LEVEL * Math.floor(((view.xp % XP_A_LEVEL) + xp) / XP_A_LEVEL) : xp;
      if (floorsLeft > 0) worth += WORTH.spareOil * Math.min(SPARE_OIL, Math.max(0, oil));
      worth += WORTH.oil * heldOf(Math.max(0, oil) + terms.giftOil, terms);
      return worth + useful * (WORTH.xp + WORTH.xpAFloorLeft * floorsLeft);
    };
  }

  #chestWorth(view: ExpeditionView, line: Knights): number {
    const { floor, chest } = view;
    if (chest.length === 0 || view.status === 'muster') return 0;
    if (this.#chest?.floor !== floor) {
      const gain =
        Math.max(...giftsFor(line, chest).map((gift) => this.#rate(view, gift.line))) - this.#rate(view, line);
      this.#chest = { floor, worth: WORTH.power * gain };
    }
    return this.#chest.worth;
  }

  /** Scores the knights, healed and in a good order, by estimating battles with the lord (final enemy) and lairs. */
  #rate(view: ExpeditionView, knights: Knights, linesOf: (knights: Knights) => Knights[] = likelyLines): number {
    const fresh = knights.map((knight) => ({ ...knight, hp: knight.maxHp }));
    const against = (line: Knights): number => estimate(line, view.lord.monsters, this.#book).cost;
    const line = best(linesOf(fresh), (each) => -against(each));
    const lairs = view.lairs.slice(-2).map(({ monsters }) => estimate(line, monsters, this.#book));
    const toll = (lair: Estimate): number => lair.cost - WORTH.oil * lair.oil;
    const mean = lairs.reduce((sum, lair) => sum + toll(lair), 0) / Math.max(1, lairs.length);
    return -against(line) - 0.25 * (FLOORS - view.floor) * mean;
  }
}

/** Sorts the knights by health, armor and traits. Returns that order and two variations of it. */
function likelyLines(knights: Knights): Knights[] {
  const places: Readonly<Record<string, number>> = {
    Shield: -3,
    Riposte: -2,
    Fury: -2,
    Cleave: -1,
    Pike: -0.5,
    Guardian: -0.5,
    Captain: 0.5,
    Healer: 0.5,
    Bow: 3,
    Rearguard: 3,
  };
  const leaning = ({ traits, maxHp, armor }: CompanionView): number =>
    traits.reduce((sum, trait) => sum + (places[trait] ?? 0), 0) - maxHp / 60 - armor / 10;
  const sorted = knights.toSorted((a, b) => leaning(a) - leaning(b));
  const [first, second, ...rest] = sorted;
  return first && second ? [sorted, [second, first, ...rest], [second, ...rest, first]] : [sorted];
}

function best<T>(options: readonly T[], worth: (option: T) => number): T {
  const worths = options.map(worth);
  return expected(options[worths.indexOf(Math.max(...worths))]);
}

/** Returns every way to pick `size` of the items. The picked items keep their order. */
function subsets<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) => subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]));
}

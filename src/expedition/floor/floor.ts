import { Dice } from '../../core/dice.js';
import { expected } from '../../core/errors.js';
import { type Place, placesOf } from '../../games/caves/rules/directions.js';
import { CavesGame } from '../../games/caves/rules/game.js';
import { type FortuneRecord, MAX_FIGURE, SIDES } from '../../games/knights/model/attributes.js';
import { Fortune } from '../../games/knights/model/fortune.js';
import type { Crossing } from '../model/events.js';
import type { ExpeditionSetup } from '../model/setup.js';
import { copyOf, type ExpeditionView, type FoeView, type Terms, type TrickView } from '../model/view.js';
import { chest, FLOOR_RULES, LAIR_SIGNS } from './terrain.js';

/** A FloorPlan is a floor's board, as an edition of the rules draws it. */
export interface FloorPlan {
  readonly board: readonly string[];
  readonly trick?: TrickView;
  /** This is the oil that each lair holds, with the weakest lair first. */
  readonly hoards?: readonly number[];
  /** A floor that is imagined from an observation is already in play, and its cards are known. */
  readonly seen?: { readonly caves: CavesGame; readonly cards: readonly FortuneRecord[] };
}

/** A Floor is a board of the game Caves, with monsters in its lairs and cards in its chest. */
export class Floor {
  readonly caves: CavesGame;
  /** This holds the monsters of each lair, weakest lair first, as in `LAIR_SIGNS`. */
  readonly #lairs: readonly (readonly FoeView[])[];
  readonly cards: readonly Fortune[];
  /** These are the lairs, prizes and flasks that have been entered, in order. */
  readonly visits: Place[] = [];
  readonly #plan: FloorPlan;
  readonly #roused: number;
  #battles = 0;

  constructor(setup: ExpeditionSetup, number: number, plan: FloorPlan, lairs: readonly FoeView[][], terms: Terms) {
    const { seed, fortunes } = setup;
    this.caves = plan.seen?.caves ?? new CavesGame({ board: plan.board, seed: `${seed} ${number}` }, FLOOR_RULES);
    this.#plan = plan;
    this.#lairs = lairs;
    this.#roused = terms.roused;
    const deck = fortunes.some(helps) ? fortunes.filter(helps) : fortunes;
    const drawn = rivals(Dice.fromSeed(seed, `chest ${number}`).shuffle(deck)).slice(0, terms.offer);
    this.cards = (plan.seen?.cards ?? drawn).map((card) => new Fortune(card));
  }

  /** Counts a battle on this floor. Each battle gives the monsters in the floor's other lairs more health. */
  rouse(): void {
    this.#battles++;
  }

  observe(): Pick<ExpeditionView, 'board' | 'terrain' | 'team' | 'lairs' | 'chest' | 'trick'> {
    const { board, terrain, team } = this.caves.observe();
    const lairs = LAIR_SIGNS.flatMap((sign, index) =>
      placesOf(terrain, sign).map((at) => ({
        sign,
        at,
        xp: index + 1,
        oil: this.hoardOf(index + 1),
        monsters: this.monstersOf(index + 1),
      })),
    );
    const cards = terrain.some((row) => row.includes(chest.sign)) ? this.cards : [];
    const { trick } = this.#plan;
    const isTaken = trick && terrain[trick.at.row]?.[trick.at.column] === '.';
    return {
      board,
      terrain,
      team,
      lairs,
      chest: cards.map((card) => card.observe()),
      trick: isTaken ? undefined : trick,
    };
  }

  get crossing(): Crossing {
    return copyOf({ board: this.#plan.board, visits: this.visits, steps: this.caves.observe().moves });
  }

  /** Returns the oil in the lair that gives this much XP. */
  hoardOf(xp: number): number {
    return this.#plan.hoards?.[xp - 1] ?? 0;
  }

  /** Returns the monsters of the lair that gives this much XP. */
  monstersOf(xp: number): FoeView[] {
    return expected(this.#lairs[xp - 1]).map((monster) => {
      const maxHp = Math.min(MAX_FIGURE, Math.round(monster.maxHp * (1 + this.#roused * this.#battles)));
      return { ...monster, maxHp, hp: maxHp };
    });
  }
}

/**
 * Sorts the cards for a chest. Among those that come first, no card is as good in every stat as another card with the
 * same die.
 */
function rivals(deck: readonly FortuneRecord[]): FortuneRecord[] {
  const covers = (one: FortuneRecord, other: FortuneRecord): boolean =>
    one.damageDie === other.damageDie &&
    (['maxHp', 'armor', 'hitModifier'] as const).every((figure) => one[figure] >= other[figure]);
  const drawn: FortuneRecord[] = [];
  for (const card of deck) if (!drawn.some((each) => covers(each, card) || covers(card, each))) drawn.push(card);
  return [...new Set([...drawn, ...deck])];
}

/** Returns whether a card raises a stat or has a large die. Nobody would walk to a chest of only bad cards. */
function helps({ maxHp, armor, hitModifier, damageDie }: FortuneRecord): boolean {
  return Math.max(maxHp, armor, hitModifier) > 0 || (damageDie !== null && SIDES[damageDie] >= 8);
}

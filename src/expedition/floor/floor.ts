import { Dice } from '../../core/dice.js';
import { expected } from '../../core/errors.js';
import { placesOf } from '../../games/caves/rules/directions.js';
import { CavesGame } from '../../games/caves/rules/game.js';
import { type FortuneRecord, MAX_FIGURE, SIDES } from '../../games/knights/model/attributes.js';
import { Fortune } from '../../games/knights/model/fortune.js';
import { lairsOf } from '../battle/lairs.js';
import type { TraitBook } from '../battle/trait-book.js';
import { OFFER, ROUSED } from '../model/constants.js';
import type { ExpeditionSetup } from '../model/setup.js';
import type { ExpeditionView, FoeView } from '../model/view.js';
import { generateFloor } from './generate.js';
import { chest, FLOOR_RULES, LAIR_SIGNS } from './terrain.js';

export class Floor {
  readonly caves: CavesGame;
  /** This holds the monsters of each lair, weakest lair first, as in `LAIR_SIGNS`. */
  readonly #lairs: readonly (readonly FoeView[])[];
  readonly cards: readonly Fortune[];
  #battles = 0;

  constructor(setup: ExpeditionSetup, number: number, level: number, book: TraitBook) {
    const { seed, fortunes } = setup;
    this.caves = new CavesGame({ board: generateFloor(seed, number), seed: `${seed} ${number}` }, FLOOR_RULES);
    this.#lairs = lairsOf(setup, number, level, book);
    const deck = fortunes.some(helps) ? fortunes.filter(helps) : fortunes;
    const drawn = rivals(Dice.fromSeed(seed, `chest ${number}`).shuffle(deck));
    this.cards = drawn.map((card) => new Fortune(card));
  }

  /** Counts a battle on this floor. Each battle gives the monsters in the floor's other lairs more health. */
  rouse(): void {
    this.#battles++;
  }

  observe(): Pick<ExpeditionView, 'board' | 'terrain' | 'team' | 'lairs' | 'chest'> {
    const { board, terrain, team } = this.caves.observe();
    const lairs = LAIR_SIGNS.flatMap((sign, index) =>
      placesOf(terrain, sign).map((at) => ({ sign, at, xp: index + 1, monsters: this.monstersOf(index + 1) })),
    );
    const cards = terrain.some((row) => row.includes(chest.sign)) ? this.cards : [];
    return { board, terrain, team, lairs, chest: cards.map((card) => card.observe()) };
  }

  /** Returns the monsters of the lair that gives this much XP. */
  monstersOf(xp: number): FoeView[] {
    return expected(this.#lairs[xp - 1]).map((monster) => {
      const maxHp = Math.min(MAX_FIGURE, Math.round(monster.maxHp * (1 + ROUSED * this.#battles)));
      return { ...monster, maxHp, hp: maxHp };
    });
  }
}

/** Picks the cards for a chest. If possible, no picked card is as good as another picked card in every stat. */
function rivals(deck: readonly FortuneRecord[]): FortuneRecord[] {
  const covers = (one: FortuneRecord, other: FortuneRecord): boolean =>
    one.damageDie === other.damageDie &&
    (['maxHp', 'armor', 'hitModifier'] as const).every((figure) => one[figure] >= other[figure]);
  const drawn: FortuneRecord[] = [];
  for (const card of deck) if (!drawn.some((each) => covers(each, card) || covers(card, each))) drawn.push(card);
  return [...new Set([...drawn, ...deck])].slice(0, OFFER);
}

/** Returns whether a card raises a stat or has a large die. Nobody would walk to a chest of only bad cards. */
function helps({ maxHp, armor, hitModifier, damageDie }: FortuneRecord): boolean {
  return Math.max(maxHp, armor, hitModifier) > 0 || (damageDie !== null && SIDES[damageDie] >= 8);
}

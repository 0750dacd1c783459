// A forecast fights one battle many times, and each of those fights is a trial. Trials are fought in batches. For each
// roll (say, the second knight's fifth D20) a batch has a shuffled deck with one card for each trial. Every face of the
// die is then rolled equally often, so good and bad luck cancel sooner. This is called Latin hypercube sampling.
import { Dice } from '../../core/dice.js';
import { expected } from '../../core/errors.js';
import type { Blow } from '../../games/knights/model/combat-engine.js';
import type { Mob } from '../../games/knights/model/mob.js';
import { Chance } from '../../games/knights/odds/chance.js';
import { SilentBattle } from './battle.js';
import type { Companion, Foe } from './fighters.js';

/** This number of trials can be divided evenly by the sides of every die. */
export const BATCH = 240;

/** BatchDice deal the rolls of one batch of trials from its decks. */
export class BatchDice extends Dice {
  readonly #fighters: readonly Mob[];
  /** Each fighter has decks of his own, so that his rolls are the same whatever happens to the others. */
  readonly #hands: { readonly chance: Chance; readonly decks: Uint8Array[]; blows: number }[];
  #trial = -1;
  #decks: readonly Uint8Array[] = [];
  #deck = 0;

  constructor(fighters: readonly Mob[], batch: number) {
    super([1, 0, 0, 0]);
    const seeds = Chance.fromSeed(String(batch), 'forecast');
    this.#fighters = fighters;
    this.#hands = fighters.map(() => ({ chance: new Chance(seeds.next()), decks: [], blows: 0 }));
  }

  startTrial(): void {
    this.#trial++;
    for (const hand of this.#hands) hand.blows = 0;
  }

  /** Each blow has two decks: one for the D20, and one for the damage. */
  startBlow(attacker: Mob): void {
    const hand = expected(this.#hands[this.#fighters.indexOf(attacker)]);
    this.#decks = hand.decks;
    this.#deck = 2 * hand.blows++;
    while (hand.decks.length < 2 * hand.blows) hand.decks.push(shuffledDeck(hand.chance));
  }

  override between(least: number, most: number): number {
    const card = this.#decks[this.#deck++]?.[this.#trial] as number;
    return least + (((card * (most - least + 1)) / BATCH) | 0);
  }
}

export class Trial extends SilentBattle {
  readonly #dice: BatchDice;

  constructor(knights: readonly Companion[], monsters: readonly Foe[], dice: BatchDice) {
    super(knights, monsters, dice);
    this.#dice = dice;
    dice.startTrial();
  }

  protected override settle(blow: Blow): { roll: number; damage: number } {
    this.#dice.startBlow(blow.attacker);
    return super.settle(blow);
  }
}

function shuffledDeck(chance: Chance): Uint8Array {
  const deck = new Uint8Array(BATCH);
  for (let card = 0; card < BATCH; card++) {
    const place = chance.below(card + 1);
    deck[card] = deck[place] as number;
    deck[place] = card;
  }
  return deck;
}

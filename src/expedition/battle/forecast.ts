import { Dice } from '../../core/dice.js';
import { expected } from '../../core/errors.js';
import type { Blow } from '../../games/knights/model/combat-engine.js';
import type { Mob } from '../../games/knights/model/mob.js';
import { Chance } from '../../games/knights/odds/chance.js';
import type { CompanionView, FoeView } from '../model/view.js';
import { LineBattle, SilentBattle } from './battle.js';
import { type Companion, type Foe, foesFrom, knightsFrom } from './fighters.js';
import type { TraitBook } from './trait-book.js';

/** Trials go on until plain dice would leave at most this standard error in each chance. */
const MOST_ERROR = { defeat: 0.0125, fall: 0.0175 };

/** A BattleForecast tells the player what a battle is likely to cost. */
export interface BattleForecast {
  /** This is the health that the knights lose, on average. */
  readonly health: number;
  /** This is the oil that the battle adds to the lantern, on average. It is negative if the battle takes oil. */
  readonly oil: number;
  /** This is the chance that at least one standing knight falls. */
  readonly fall: number;
  /** This is the chance that every knight falls. */
  readonly defeat: number;
  /** For each monster, this lists the ids of the knights whom it strikes first. */
  readonly targets: readonly (readonly number[])[];
}

/** Fights the battle many times. The forecast has dice of its own, so it gives away no real roll. */
export function forecastBattle(
  line: readonly CompanionView[],
  foes: readonly FoeView[],
  book: TraitBook,
): BattleForecast {
  const knights = knightsFrom(line, book);
  const monsters = foesFrom(foes, book);
  const fighters = [...knights, ...monsters];
  const before = fighters.map(({ hp }) => hp);
  let dice = new BatchDice(fighters, 0);
  const opening = new LineBattle(knights, monsters, dice);
  const targets = monsters.map((monster) =>
    knights.filter((knight) => opening.targetsOf(monster).includes(knight)).map(({ id }) => id),
  );

  const total = { health: 0, oil: 0, fall: 0, defeat: 0 };
  let trials = 0;
  do {
    for (let trial = 0; trial < BATCH; trial++) {
      const battle = new Trial(knights, monsters, dice);
      battle.fight();
      total.oil += battle.oil;
      total.defeat += Number(battle.result === 'defeat');
      total.fall += Number(knights.some(({ standing }, index) => !standing && before[index]));
      for (const [index, fighter] of fighters.entries()) {
        const lost = (before[index] ?? 0) - fighter.hp;
        if (index < knights.length) total.health += lost;
        fighter.addDamage(-lost);
      }
    }
    trials += BATCH;
    dice = new BatchDice(fighters, trials / BATCH);
  } while (errorOf(total.defeat, trials) > MOST_ERROR.defeat || errorOf(total.fall, trials) > MOST_ERROR.fall);
  const [health, oil] = [Math.round(total.health / trials), Math.round(total.oil / trials) || 0];
  return { health, oil, fall: total.fall / trials, defeat: total.defeat / trials, targets };
}

/** Returns the standard error of a chance that was measured as `times` in `trials`. An even chance has the greatest. */
function errorOf(times: number, trials: number): number {
  const chance = times / trials;
  return Math.sqrt((chance * (1 - chance)) / trials);
}

// A forecast fights one battle many times, and each of those fights is a trial. Trials are fought in batches. For each
// roll (say, the second knight's fifth D20) a batch has a shuffled deck with one card for each trial. Every face of the
// die is then rolled equally often, so good and bad luck cancel sooner. This is called Latin hypercube sampling.

/** This number of trials can be divided evenly by the sides of every die. */
const BATCH = 240;

class BatchDice extends Dice {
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

class Trial extends SilentBattle {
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

import { Dice } from '../../core/dice.js';
import { expected } from '../../core/errors.js';
import type { Blow } from '../../games/knights/model/combat-engine.js';
import type { Mob } from '../../games/knights/model/mob.js';
import { Chance } from '../../games/knights/odds/chance.js';
import { sum } from '../model/lists.js';
import type { CompanionView, FoeView } from '../model/view.js';
import { LineBattle, SilentBattle } from './battle.js';
import { type Companion, type Foe, foesFrom, knightsFrom } from './fighters.js';
import type { TraitBook } from './trait-book.js';

/** A forecast repeats the battle until the standard error of each chance, with ordinary dice, is at most this. */
const MOST_ERROR = { defeat: 0.0125, fall: 0.0175 };

/** A rough forecast simulates the battle only this many times, so it is quick. */
export const ROUGH_TRIALS = 240;

/** A Forecast tells the player what a battle is likely to cost. */
export interface Forecast {
  /** The knights lose this much health in total, on average. */
  readonly health: number;
  /** The battle adds this much oil to the lantern, on average. A negative number means that oil is lost. */
  readonly oil: number;
  /** This is the chance that at least one knight drops to 0 health. */
  readonly fall: number;
  /** This is the chance that the knights lose the battle. */
  readonly defeat: number;
  /** For each knight of the line, this has the health that he loses on average, and his own chance of falling. */
  readonly knights: readonly { readonly id: number; readonly health: number; readonly fall: number }[];
  /** For each monster, this lists the ids of the knights whom that monster targets at the start of the battle. */
  readonly targets: readonly (readonly number[])[];
}

/**
 * Simulates the battle many times. The simulation uses separate dice, so it reveals none of the game's real rolls.
 * `mostTrials` gives a quicker and rougher answer.
 */
export function forecastBattle(
  line: readonly CompanionView[],
  foes: readonly FoeView[],
  book: TraitBook,
  mostTrials: number = Infinity,
): Forecast {
  const knights = knightsFrom(line, book);
  const monsters = foesFrom(foes, book);
  const fighters = [...knights, ...monsters];
  const before = fighters.map(({ hp }) => hp);
  let dice = new BatchDice(fighters, 0);
  const opening = new LineBattle(knights, monsters, dice, book);
  const targets = monsters.map((monster) =>
    knights.filter((knight) => opening.targetsOf(monster).includes(knight)).map(({ id }) => id),
  );

  const total = { oil: 0, fall: 0, defeat: 0 };
  const fates = knights.map(({ id }) => ({ id, health: 0, fall: 0 }));
  let trials = 0;
  const isRough = (): boolean =>
    errorOf(total.defeat, trials) > MOST_ERROR.defeat || errorOf(total.fall, trials) > MOST_ERROR.fall;
  do {
    for (let trial = 0; trial < BATCH && trials < mostTrials; trial++, trials++) {
      const battle = new Trial(knights, monsters, dice, book);
      battle.fight();
      total.oil += battle.oil;
      total.defeat += Number(!knights.some(({ standing }) => standing));
      total.fall += Number(knights.some(({ standing }, index) => !standing && before[index]));
      for (const [index, fighter] of fighters.entries()) {
        const lost = (before[index] ?? 0) - fighter.hp;
        const fate = fates[index];
        if (fate) {
          fate.health += lost;
          fate.fall += Number(lost > 0 && !fighter.standing);
        }
        fighter.addDamage(-lost);
      }
    }
    dice = new BatchDice(fighters, trials / BATCH);
  } while (trials < mostTrials && isRough());
  const mean = (whole: number): number => Math.round(whole / trials) || 0;
  return {
    health: mean(sum(fates.map(({ health }) => health))),
    oil: mean(total.oil),
    fall: total.fall / trials,
    defeat: total.defeat / trials,
    knights: fates.map(({ id, health, fall }) => ({ id, health: mean(health), fall: fall / trials })),
    targets,
  };
}

/** Returns the standard error (the likely inaccuracy) of the chance `times / trials`. It is largest at 50%. */
function errorOf(times: number, trials: number): number {
  const chance = times / trials;
  return Math.sqrt((chance * (1 - chance)) / trials);
}

// A forecast simulates one battle many times, in batches. Each simulation is a trial. For each roll (such as the second
// knight's fifth D20), a batch shuffles a list of numbers, called a deck, and each trial reads one number. So every
// side of the die appears equally often, and fewer trials are needed. This is called Latin hypercube sampling.

/** A batch has this many trials. 240 divides evenly by the number of sides of every die (4, 6, 8, 10, 12 and 20). */
const BATCH = 240;

class BatchDice extends Dice {
  readonly #fighters: readonly Mob[];
  /** Each fighter has separate decks (shuffled lists of rolls), so one fighter's rolls don't depend on the others. */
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

  /** Selects two decks (shuffled lists of rolls) for the attacker's next attack: one for the D20, one for damage. */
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

  constructor(knights: readonly Companion[], monsters: readonly Foe[], dice: BatchDice, book: TraitBook) {
    super(knights, monsters, dice, book);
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

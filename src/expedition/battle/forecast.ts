import type { CompanionView, FoeView } from '../model/view.js';
import { LineBattle } from './battle.js';
import { foesFrom, knightsFrom } from './fighters.js';
import type { TraitBook } from './trait-book.js';
import { BATCH, BatchDice, Trial } from './trial.js';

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

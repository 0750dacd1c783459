import type { CompanionView, FoeView } from '../model/view.js';
import { foesFrom, knightsFrom } from './fighters.js';
import type { TraitBook } from './trait-book.js';
import { Trial } from './trial.js';

/** A forecast fights its trials in batches of this many, until its chances are good enough. */
const BATCH = 256;
/** The standard error that plain dice would leave in each chance. The trials' own dice leave less. */
const MOST_ERROR = { defeat: 0.0125, fall: 0.0175 };

/** What a battle should cost, as a player is told before it. */
export interface BattleForecast {
  /** The knights' health that it takes, on average. */
  readonly health: number;
  /** What it adds to the lantern on average, or takes. */
  readonly oil: number;
  /** The chance that a knight who is standing falls, and that all do. */
  readonly fall: number;
  readonly defeat: number;
  /** For each monster, the ids of the knights whom it strikes first. */
  readonly targets: readonly (readonly number[])[];
}

/** Fights it many times, with dice of its own. */
export function forecastBattle(
  file: readonly CompanionView[],
  foes: readonly FoeView[],
  book: TraitBook,
): BattleForecast {
  const knights = knightsFrom(file, book);
  const monsters = foesFrom(foes, book);
  const fighters = [...knights, ...monsters];
  const before = fighters.map(({ hp }) => hp);
  const opening = new Trial(knights, monsters, 0);
  const targets = monsters.map((monster) =>
    knights.filter((knight) => opening.targetsOf(monster).includes(knight)).map(({ id }) => id),
  );

  const total = { health: 0, oil: 0, fall: 0, defeat: 0 };
  let battles = 0;
  const isInDoubt = (): boolean =>
    errorOf(total.defeat, battles) > MOST_ERROR.defeat || errorOf(total.fall, battles) > MOST_ERROR.fall;
  while (battles === 0 || battles % BATCH > 0 || isInDoubt()) {
    const battle = new Trial(knights, monsters, battles++);
    battle.fightSilently();
    total.oil += battle.oil;
    total.defeat += Number(battle.result === 'defeat');
    total.fall += Number(knights.some(({ standing }, index) => !standing && before[index]));
    for (const [index, fighter] of fighters.entries()) {
      const lost = (before[index] ?? 0) - fighter.hp;
      if (index < knights.length) total.health += lost;
      fighter.addDamage(-lost);
    }
  }
  const [health, oil] = [Math.round(total.health / battles), Math.round(total.oil / battles) || 0];
  return { health, oil, fall: total.fall / battles, defeat: total.defeat / battles, targets };
}

/** The standard error of a chance that was measured as `times` in `trials`. It is greatest for an even chance. */
function errorOf(times: number, trials: number): number {
  const chance = times / trials;
  return Math.sqrt((chance * (1 - chance)) / trials);
}

import { Dice } from '../../core/dice.js';
import type { CompanionView, FoeView } from '../model/view.js';
import { Battle } from './battle.js';
import { foesFrom, knightsFrom } from './fighters.js';
import type { TraitBook } from './trait-book.js';

/** Enough to tell the cost to within a point or two of health. Long battles get fewer. */
const MOST_BATTLES = 200;
const MOST_ROUNDS = 1500;

/** What a battle should cost, as a player is told before it. */
export interface Forecast {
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
export function forecastBattle(file: readonly CompanionView[], foes: readonly FoeView[], book: TraitBook): Forecast {
  const knights = knightsFrom(file, book);
  const monsters = foesFrom(foes, book);
  const fighters = [...knights, ...monsters];
  const before = fighters.map(({ hp }) => hp);
  const dice = Dice.fromSeed('', 'forecast');
  const opening = new Battle(knights, monsters, dice);
  const targets = monsters.map((monster) =>
    knights.filter((knight) => opening.targetsOf(monster).includes(knight)).map(({ id }) => id),
  );

  const total = { health: 0, oil: 0, fall: 0, defeat: 0 };
  let [battles, rounds] = [0, 0];
  for (; battles < MOST_BATTLES && rounds < MOST_ROUNDS; battles++) {
    const battle = new Battle(knights, monsters, dice);
    battle.fightSilently();
    rounds += battle.rounds;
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

// `forecastBattle` is too slow for comparing hundreds of battles. This file fights each only once, with no dice.

import { Dice } from '../../core/dice.js';
import { SIDES } from '../../games/knights/model/attributes.js';
import type { Blow } from '../../games/knights/model/combat-engine.js';
import { hitChance } from '../../games/knights/model/damage.js';
import type { CompanionView, FoeView } from '../model/view.js';
import { SilentBattle } from './battle.js';
import { foesFrom, knightsFrom } from './fighters.js';
import type { TraitBook } from './trait-book.js';

const UNUSED_DICE = Dice.fromSeed('');

/** An AverageBattle follows the real rules and traits, but every blow deals its average damage. */
class AverageBattle extends SilentBattle {
  protected override settle({ attacker, modifier, armor, bonus }: Blow): { roll: number; damage: number } {
    const sides = SIDES[attacker.damageDie];
    let sum = 0;
    for (let face = 1; face <= sides; face++) sum += Math.max(1, face + bonus);
    return { roll: 0, damage: (hitChance(modifier, armor) * sum) / sides };
  }
}

export interface Estimate {
  /** This is the fraction of full health that the knights lose. A defeat adds the fraction that the monsters keep. */
  readonly cost: number;
  readonly oil: number;
  /** This many knights drop to 0 health in the battle. */
  readonly falls: number;
  /** Of the knights who stood before the battle, the one who is worst hurt keeps this fraction of his health. */
  readonly lowest: number;
  /** The monsters keep this fraction of their health. */
  readonly left: number;
}

export function estimate(line: readonly CompanionView[], foes: readonly FoeView[], book: TraitBook): Estimate {
  const knights = knightsFrom(line, book);
  const monsters = foesFrom(foes, book);
  const battle = new AverageBattle(knights, monsters, UNUSED_DICE, book);
  battle.fight();
  const cost = (total(line, 'hp') - total(knights, 'hp')) / total(line, 'maxHp');
  const fought = knights.filter((_, place) => line[place]?.hp);
  const falls = fought.filter(({ standing }) => !standing).length;
  const lowest = Math.min(1, ...fought.map(({ hp, maxHp }) => hp / maxHp));
  const left = total(monsters, 'hp') / total(monsters, 'maxHp');
  return { falls, lowest, left, cost: cost + left, oil: battle.oil };
}

export function total(fighters: readonly { hp: number; maxHp: number }[], figure: 'hp' | 'maxHp'): number {
  return fighters.reduce((sum, fighter) => sum + fighter[figure], 0);
}

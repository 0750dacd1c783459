// The careful player's sense of a battle. A forecast is too slow for the thousands of battles that he weighs.

import { Dice } from '../../core/dice.js';
import { SIDES } from '../../games/knights/model/attributes.js';
import type { Blow } from '../../games/knights/model/combat-engine.js';
import { hitChance } from '../../games/knights/model/damage.js';
import { SilentBattle } from '../battle/battle.js';
import { foesFrom, knightsFrom } from '../battle/fighters.js';
import type { TraitBook } from '../battle/trait-book.js';
import type { CompanionView, FoeView } from '../model/view.js';

const UNUSED_DICE = Dice.fromSeed('');

/** The real battle, traits and all, but every blow deals its average. */
class AverageBattle extends SilentBattle {
  protected override settle({ attacker, modifier, armor, bonus }: Blow): { roll: number; damage: number } {
    const sides = SIDES[attacker.damageDie];
    let sum = 0;
    for (let face = 1; face <= sides; face++) sum += Math.max(1, face + bonus);
    return { roll: 0, damage: (hitChance(modifier, armor) * sum) / sides };
  }
}

export interface Estimate {
  /** The share of the file's full health that is lost. In a defeat it goes on rising with what the monsters have left. */
  readonly cost: number;
  readonly oil: number;
  /** How many who were standing fall. */
  readonly falls: number;
}

export function estimate(file: readonly CompanionView[], foes: readonly FoeView[], book: TraitBook): Estimate {
  const knights = knightsFrom(file, book);
  const monsters = foesFrom(foes, book);
  const battle = new AverageBattle(knights, monsters, UNUSED_DICE);
  battle.fight();
  const cost = (total(file, 'hp') - total(knights, 'hp')) / total(file, 'maxHp');
  const falls = knights.filter(({ standing }, place) => !standing && file[place]?.hp).length;
  return { falls, cost: cost + total(monsters, 'hp') / total(monsters, 'maxHp'), oil: battle.oil };
}

export function total(fighters: readonly { hp: number; maxHp: number }[], figure: 'hp' | 'maxHp'): number {
  return fighters.reduce((sum, fighter) => sum + fighter[figure], 0);
}

import { InputError } from '../../../core/errors.js';
import { quote } from '../../../core/text/format.js';

/** These are the six dice that a fighter can roll for damage. */
export const DiceType = { D4: 'D4', D6: 'D6', D8: 'D8', D10: 'D10', D12: 'D12', D20: 'D20' } as const;
/** A DiceType is the name of a die, such as 'D8'. */
export type DiceType = keyof typeof DiceType;

export const SIDES: Readonly<Record<DiceType, number>> = { D4: 4, D6: 6, D8: 8, D10: 10, D12: 12, D20: 20 };

export const MAX_FIGURE = 9999;
export const MAX_XP = 999_999_999;
export const MAX_NAME = 100;
export const MAX_ROWS = 50_000;
export const PARTY_SIZE = 4;
/** A campaign or an Expedition uses at most this many different monsters, and this many different fortune cards. */
export const MAX_KINDS = 100;
/** In a campaign or an Expedition, a roll of this or more on the 20-sided die always hits, even against high armor. */
export const SURE_HIT = 18;
/** The level of the lord (the final enemy) is the difficulty of a campaign or an Expedition. */
export const DEFAULT_LORD = 5;
export const MAX_LORD = 10;

/** Attributes are a fighter's four stats. For a fortune card, the numbers are bonuses, and the die may be null. */
export interface Attributes {
  readonly maxHp: number;
  readonly armor: number;
  readonly hitModifier: number;
  readonly damageDie: DiceType | null;
}

/** A FortuneRecord describes a fortune (a card that changes a knight's stats) as plain data. */
export interface FortuneRecord extends Attributes {
  readonly name: string;
}

/** A MobRecord describes an unhurt monster as plain data. */
export interface MobRecord extends FortuneRecord {
  readonly damageDie: DiceType;
}

/** A KnightRecord describes a knight as plain data, with no wounds and no fortune. */
export interface KnightRecord extends MobRecord {
  readonly xp: number;
}

/** GameRecords are the contents of the two CSV files, as plain data. */
export interface GameRecords {
  readonly knights: readonly KnightRecord[];
  readonly monsters: readonly MobRecord[];
  readonly fortunes: readonly FortuneRecord[];
}

/** Returns how many of the 20 possible rolls hit. A roll hits if the roll plus the modifier is above the armor. */
export function hittingFaces(hitModifier: number, armor: number): number {
  return Math.min(20, Math.max(0, 20 + hitModifier - armor));
}

/**
 * Returns the record, or throws `InputError` if it lacks valid stats for a `kind`. The game's data types have similar
 * fields, so without this check a program that passed the wrong type would get NaN and no error.
 */
export function checkRecord<T extends FortuneRecord>(record: T, kind: 'knight' | 'monster' | 'fortune'): T {
  if (typeof record?.name !== 'string') {
    throw new InputError(`A ${kind} must be a record with name, maxHp, armor, hitModifier and damageDie.`);
  }
  const { name, maxHp, armor, hitModifier, damageDie } = record;
  const fault = (text: string): InputError => new InputError(`The ${kind} ${quote(name)} ${text}.`);
  if (![maxHp, armor, hitModifier].every(Number.isFinite)) {
    throw fault('needs a number for each of maxHp, armor and hitModifier');
  }
  if (kind !== 'fortune' && maxHp <= 0) throw fault('needs a maxHp above 0');
  if (damageDie ? typeof SIDES[damageDie] !== 'number' : kind !== 'fortune') {
    throw fault('needs a damageDie of D4, D6, D8, D10, D12 or D20');
  }
  return record;
}

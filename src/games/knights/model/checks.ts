import { InputError } from '../../../core/errors.js';
import { quote } from '../../../core/text/format.js';
import { type FortuneRecord, SIDES } from './attributes.js';

/**
 * Returns the record, or throws `InputError` if it is not a record of the given kind. Records and views share most of
 * their fields, so a program that mixed them up would otherwise get NaN and no error.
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

// Records, views and classes share most of their fields, so one passed for another would give NaN and no error.
import { checkArgument } from '../../../core/arguments.js';
import { InputError } from '../../../core/errors.js';
import { quote } from '../../../core/text/format.js';
import { type FortuneRecord, SIDES } from './attributes.js';

type Kind = 'knight' | 'monster' | 'fortune';

/** Throws `InputError` unless this is a record of that kind. It is written by hand, since every new monster meets it. */
export function checkRecord(record: FortuneRecord, kind: Kind): void {
  if (typeof record?.name !== 'string') {
    throw new InputError(`A ${kind} must be a record with name, maxHp, armor, hitModifier and damageDie.`);
  }
  const { name, maxHp, armor, hitModifier, damageDie } = record;
  const fault = (text: string): InputError => new InputError(`The ${kind} ${quote(name)} ${text}.`);
  if (!(Number.isFinite(maxHp) && Number.isFinite(armor) && Number.isFinite(hitModifier))) {
    throw fault('needs a number for each of maxHp, armor and hitModifier');
  }
  if (kind !== 'fortune' && maxHp <= 0) throw fault('needs a maxHp above 0');
  if (damageDie ? typeof SIDES[damageDie] !== 'number' : kind !== 'fortune') {
    throw fault('needs a damageDie of D4, D6, D8, D10, D12 or D20');
  }
}

export function checkRecords(records: readonly FortuneRecord[], kind: Kind): void {
  checkArgument(Array.isArray(records), `The ${kind}s must be an array of records, as in data.records.`);
  for (const record of records) checkRecord(record, kind);
}

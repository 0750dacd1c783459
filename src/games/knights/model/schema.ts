import * as v from 'valibot';
import { shownText, whole } from '../../../core/schema.js';
import { DiceType, MAX_FIGURE, MAX_NAME, MAX_ROWS, MAX_XP, PARTY_SIZE } from './attributes.js';

export const figureSchema = whole(-MAX_FIGURE, MAX_FIGURE);
const die = v.enum(DiceType);
// MAX_NAME counts characters, and one character can take two places in a JavaScript string.
const shared = { name: shownText(2 * MAX_NAME), armor: figureSchema, hitModifier: figureSchema };
export const mob = { ...shared, maxHp: whole(1, MAX_FIGURE), damageDie: die };
export const fortune = v.object({ ...shared, maxHp: figureSchema, damageDie: v.nullable(die) });

export const knight = v.object({ ...mob, xp: whole(0, MAX_XP) });
export const foes = rows(v.object({ ...mob, hp: whole(0) }), PARTY_SIZE);

export function rows<Row extends v.GenericSchema>(
  row: Row,
  most = MAX_ROWS,
): v.GenericSchema<unknown, v.InferOutput<Row>[]> {
  return v.pipe(v.array(row), v.maxLength(most));
}

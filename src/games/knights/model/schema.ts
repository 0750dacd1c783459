import * as v from 'valibot';
import type { DiceState } from '../../../core/dice.js';
import { type Origin, originFields } from '../../../core/origin.js';
import { diceState, shownText, whole } from '../../../core/schema.js';
import { DiceType, type GameRecords, MAX_FIGURE, MAX_NAME, MAX_ROWS, MAX_XP, PARTY_SIZE } from './attributes.js';
import type { Condition } from './knight.js';
import type { MobView } from './mob.js';

/** A whole game of Knights at one moment, as plain data. */
export interface KnightsSnapshot extends GameRecords, Origin {
  readonly dice: DiceState;
  readonly party: readonly Condition[];
  /** Battles won on this quest: 0 in camp. */
  readonly victories: number;
  /** The monsters of the latest battle. */
  readonly foes: readonly MobView[];
}

export const figure = whole(-MAX_FIGURE, MAX_FIGURE);
const die = v.enum(DiceType);
// The limit counts characters, and one character can take two UTF-16 units.
const shared = { name: shownText(2 * MAX_NAME), armor: figure, hitModifier: figure };
export const mob = { ...shared, maxHp: whole(1, MAX_FIGURE), damageDie: die };
export const fortune = v.object({ ...shared, maxHp: figure, damageDie: v.nullable(die) });

export function rows<Row extends v.GenericSchema>(
  row: Row,
  most = MAX_ROWS,
): v.GenericSchema<unknown, v.InferOutput<Row>[]> {
  return v.pipe(v.array(row), v.maxLength(most));
}

export const snapshotSchema = v.object({
  ...originFields,
  knights: rows(v.object({ ...mob, xp: whole(0, MAX_XP) })),
  monsters: rows(v.object(mob)),
  fortunes: rows(fortune),
  dice: diceState,
  party: rows(v.object({ id: whole(1), hp: whole(1), fortune: v.nullable(fortune), granted: figure }), PARTY_SIZE),
  victories: whole(0),
  foes: rows(v.object({ ...mob, hp: whole(0) }), PARTY_SIZE),
});

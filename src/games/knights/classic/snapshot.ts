import * as v from 'valibot';
import type { DiceState } from '../../../core/dice.js';
import { originFields } from '../../../core/origin.js';
import { diceState, whole } from '../../../core/schema.js';
import { type GameRecords, PARTY_SIZE } from '../model/attributes.js';
import type { KnightCondition } from '../model/condition.js';
import type { MobView } from '../model/mob.js';
import type { KnightsOrigin } from '../model/rules.js';
import { figureSchema, foes, fortune, knight, mob, rows } from '../model/schema.js';
import { sourceFiles } from '../model/source-files.js';

/** A KnightsSnapshot holds a whole classic game at one moment, as plain data. */
export interface KnightsSnapshot extends GameRecords, KnightsOrigin {
  readonly dice: DiceState;
  readonly party: readonly KnightCondition[];
  readonly victories: number;
  /** These are the monsters of the latest battle. */
  readonly foes: readonly MobView[];
}

export const snapshotSchema = v.object({
  ...originFields,
  knights: rows(knight),
  monsters: rows(v.object(mob)),
  fortunes: rows(fortune),
  dice: diceState,
  party: rows(
    v.object({ id: whole(1), hp: whole(1), fortune: v.nullable(fortune), granted: figureSchema }),
    PARTY_SIZE,
  ),
  victories: whole(0),
  foes,
  files: v.optional(sourceFiles),
});

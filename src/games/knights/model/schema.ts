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

type Rows<Row extends v.GenericSchema> = v.GenericSchema<unknown, readonly v.InferOutput<Row>[]>;

export function rows<Row extends v.GenericSchema>(row: Row, most = MAX_ROWS, least = 0): Rows<Row> {
  return v.pipe(v.array(row), v.maxLength(most), v.minLength(least));
}

/** A SourceFile is one of the player's CSV files, as it was when it was read. Its name has no folder in front. */
export interface SourceFile {
  readonly name: string;
  readonly content: string;
}

/**
 * A save carries the files that its game was made from, so that the roster can be written back as the player wrote it,
 * and the next game can use the same files. A file that is left out is the built-in one.
 */
export interface SourceFiles {
  readonly roster?: SourceFile;
  readonly data?: SourceFile;
}

const file = v.optional(v.object({ name: shownText(200), content: v.string() }));

export const sourceFiles: v.GenericSchema<SourceFiles> = v.object({ roster: file, data: file });

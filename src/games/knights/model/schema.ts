import * as v from 'valibot';
import { shownText, whole } from '../../../core/schema.js';
import { DiceType, MAX_FIGURE, MAX_NAME, MAX_ROWS, MAX_XP, PARTY_SIZE } from './attributes.js';

export const figureSchema = whole(-MAX_FIGURE, MAX_FIGURE);
const die = v.enum(DiceType);
// The limit is doubled because one character, such as an emoji, can count as 2 in a string's `length`.
const shared = { name: shownText(2 * MAX_NAME), armor: figureSchema, hitModifier: figureSchema };
export const mob = { ...shared, maxHp: whole(1, MAX_FIGURE), damageDie: die };
export const fortune = v.object({ ...shared, maxHp: figureSchema, damageDie: v.nullable(die) });

export const knight = v.object({ ...mob, xp: whole(0, MAX_XP) });
export const foes = rows(v.object({ ...mob, hp: whole(0) }), PARTY_SIZE);

type Rows<Row extends v.GenericSchema> = v.GenericSchema<unknown, readonly v.InferOutput<Row>[]>;

export function rows<Row extends v.GenericSchema>(row: Row, most = MAX_ROWS, least = 0): Rows<Row> {
  return v.pipe(v.array(row), v.maxLength(most), v.minLength(least));
}

/** A SourceFile is a copy of one of the player's CSV files. `name` is the file name without its folder. */
export interface SourceFile {
  readonly name: string;
  readonly content: string;
}

/**
 * A save includes the player's CSV files. The game can then write the knights' file in its original layout, and start
 * another game from the same files. A missing field means that the game used the built-in file.
 */
export interface SourceFiles {
  readonly roster?: SourceFile;
  readonly data?: SourceFile;
}

/** A WrittenTrait is a trait's name from a CSV file. `file` and `line` are for the error if the name is unknown. */
export interface WrittenTrait {
  readonly name: string;
  readonly file: string;
  readonly line: number;
}

/** CSVSources is what game data remembers of its CSV files, besides their rows. */
export interface CSVSources {
  /** These are the player's own files, if the data was read from any. */
  files?: SourceFiles;
  /** These are the cells of the Trait columns, in the order of the knights and of the monsters. */
  traits?: Record<'knights' | 'monsters', readonly (WrittenTrait | undefined)[]>;
}

const file = v.optional(v.object({ name: shownText(200), content: v.string() }));

export const sourceFiles: v.GenericSchema<SourceFiles> = v.object({ roster: file, data: file });

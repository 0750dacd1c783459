import * as v from 'valibot';
import { shownText } from '../../../core/schema.js';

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

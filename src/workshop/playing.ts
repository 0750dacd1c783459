// An assignment's `play.ts` says how its classes are played. It holds only data and small functions. The folder `play/`
// does the playing, in the same way for every assignment.

import type { GenericSchema } from 'valibot';
import type { CavesChoice } from '../games/caves/choice.js';
import type { CSVFile } from '../games/knights/csv/csv-game-data.js';
import type { TunnelChoice } from '../games/tunnel/rules/choice.js';

/** A choice is the player's request for a game. Its fields have the names of the terminal's flags. */
export interface Choice extends Omit<CavesChoice, 'preset'>, Omit<TunnelChoice, 'preset'> {
  readonly preset?: CavesChoice['preset'];
  /** These are the boards of a board file. The first one is played. */
  readonly board?: readonly { readonly rows: readonly string[]; readonly title?: string }[];
  /** This asks for the student's own game from his extra credit, and is the number of one of his boards. */
  readonly extra?: number;
  readonly roster?: CSVFile;
  readonly data?: CSVFile;
}

/** An opening is everything that starts one game of the student's classes. */
export interface Opening {
  readonly title: string;
  /** The sandbox's `Math.random` starts from this seed. */
  readonly seed: string;
  /** These values are passed to the interface's `start` or `open`. */
  readonly values: readonly unknown[];
  /** This is the next level, or the next board of a file. */
  readonly next?: Choice;
  /** These say what was skipped or changed in the player's own files. */
  readonly warnings?: readonly string[];
}

/** The `play.ts` of an assignment's folder exports one of these, named `play`. */
export interface Play {
  /** If the interface has the calls `start`, `play` and `legal`, this names the screens that show their views. */
  readonly screen?: 'caves' | 'tunnel';
  /** This is present if the interface has the calls `open` and `send`. */
  readonly dialogue?: {
    /** The browser's switch names the part of the student's code that prints the lines, such as `menu`. */
    readonly shownBy: string;
    /** If `told` has the calls of a `GameView`, the browser can show them on this screen too. */
    readonly screen?: 'knights';
    /** The browser shows this sentence under the switch. */
    readonly lesson?: string;
    /** The text that the student's code stores is written to a file with a name like this one. */
    readonly savesAs?: string;
    /** This checks the field `told` of a reply, from which a front end may draw its own picture. */
    readonly told?: GenericSchema;
  };
  /** A choice may have these fields, besides the seed. */
  readonly takes: readonly (keyof Choice)[];
  /** The browser offers these games by their names. It starts the first one, which should need the least code. */
  readonly offers: Readonly<Record<string, Omit<Choice, 'seed'>>>;
  /** Throws `InputError` if the assignment's classes can't play the chosen game. */
  begin(choice: Choice): Opening;
}

import { checkArgument } from '../../../core/arguments.js';
import { InputError, inFile } from '../../../core/errors.js';
import { tidyTitle } from '../../../core/origin.js';
import { checkFileSize, decodeText, MAX_FILE_BYTES } from '../../../core/storage/decode.js';
import type { GameRecords, MobRecord } from '../model/attributes.js';
import { GameData } from '../model/game-data.js';
import type { SourceFile, SourceFiles } from '../model/source-files.js';
import { GAME_DATA_CSV, ROSTER_CSV } from './built-in.generated.js';
import { makeRoster, type OnTrait, parseGameData, parseRoster } from './files.js';
import { withXp } from './roster-text.js';

/** A CSV file's text or bytes, with the name that errors call it by. Bytes must be UTF-8, or UTF-16 with a byte-order mark. */
export interface CSVFile {
  readonly name: string;
  readonly content: string | Uint8Array;
}

/** The two files of a game. One that is left out is the built-in one. */
export interface CSVFiles {
  readonly roster?: CSVFile | string;
  readonly data?: CSVFile | string;
}

/** A cell of a Trait column. Its place is kept, since only a game can tell whether it has such a trait. */
export interface WrittenTrait {
  readonly name: string;
  readonly file: string;
  readonly line: number;
}

/** Game data that is read from CSV text and written back to it. It touches no file. */
export class CSVGameData extends GameData {
  /** What was left out or altered in reading, each with its file and line. */
  readonly warnings: readonly string[];

  /** By side, in the order of the records. */
  #traits: Record<'knights' | 'monsters', readonly (WrittenTrait | undefined)[]> = { knights: [], monsters: [] };

  #files: SourceFiles | undefined;

  constructor(records: GameRecords, warnings: readonly string[] = []) {
    super(records);
    this.warnings = warnings;
  }

  /** Throws one `InputError` with the file, line and column of every bad row in both files. */
  static parse(files: CSVFiles = {}): CSVGameData {
    checkFiles(files);
    const { roster = ROSTER_CSV, data = GAME_DATA_CSV } = files;
    const problems: string[] = [];
    const written = new Map<MobRecord, WrittenTrait>();
    const noteIn =
      (file: string): OnTrait =>
      (record, name, line) =>
        written.set(record, { name, file, line });
    const knights = read(roster, 'the roster', (text, file) => parseRoster(text, noteIn(file)), problems);
    const rest = read(data, 'the game data', (text, file) => parseGameData(text, noteIn(file)), problems);
    if (!knights || !rest) throw new InputError(problems);
    const parsed = new CSVGameData({ ...knights, ...rest }, [...knights.warnings, ...rest.warnings]);
    if (files.roster || files.data) {
      parsed.withFiles({ ...(files.roster && { roster: knights.file }), ...(files.data && { data: rest.file }) });
    }
    const traitsOf = (side: readonly MobRecord[]): (WrittenTrait | undefined)[] =>
      side.map((each) => written.get(each));
    if (written.size > 0) parsed.#traits = { knights: traitsOf(knights.knights), monsters: traitsOf(rest.monsters) };
    return parsed;
  }

  /** @internal Returns the player's own files, if this data was read from any. */
  get files(): SourceFiles | undefined {
    return this.#files;
  }

  /** @internal Notes which files this data was read from. */
  withFiles(files: SourceFiles | undefined): this {
    this.#files = files;
    return this;
  }

  /** @internal What a Trait column says of one of `records`. */
  traitOf(side: 'knights' | 'monsters', index: number): WrittenTrait | undefined {
    return this.#traits[side][index];
  }

  /** The roster's own text with today's XP in it. Knights that were not read from a roster get six plain columns. */
  serialize(): string {
    const { knights } = this.records;
    const text = this.files?.roster?.content;
    return (text && withXp(text, knights)) || makeRoster(knights);
  }
}

export function filesOf(data: GameData): SourceFiles | undefined {
  return data instanceof CSVGameData ? data.files : undefined;
}

/** A file in the wrong place or under the wrong key would leave the built-in one to stand in for it. */
function checkFiles(files: CSVFiles): void {
  const usage = 'CSVGameData.parse takes { roster, data }, each either CSV text or { name, content }.';
  checkArgument(typeof files === 'object' && files !== null && !ArrayBuffer.isView(files), usage);
  const { roster, data, ...others } = files;
  const strays: unknown[] = Object.values(others);
  const isFile = (file: unknown): boolean => {
    const content = typeof file === 'object' && file !== null && 'content' in file ? file.content : undefined;
    return typeof content === 'string' || ArrayBuffer.isView(content);
  };
  checkArgument(
    [roster, data].every((file) => file === undefined || typeof file === 'string' || isFile(file)),
    usage,
  );
  checkArgument(strays.length === 0 || 'roster' in files || 'data' in files, usage);
  checkArgument(!strays.some((value) => isFile(value) || (typeof value === 'string' && value.includes('\n'))), usage);
}

function read<T extends { warnings: string[] }>(
  file: CSVFile | string,
  unnamed: string,
  parse: (text: string, file: string) => T,
  problems: string[],
): (T & { file: SourceFile }) | undefined {
  const { name, content } = typeof file === 'string' ? { name: unnamed, content: file } : file;
  try {
    return inFile(name, () => {
      checkFileSize(content.length, MAX_FILE_BYTES);
      const text = typeof content === 'string' ? content : decodeText(content, { keepMark: true });
      const result = parse(text, name);
      const file = { name: tidyTitle(String(name).replace(/^.*[\\/]/s, '')), content: text };
      return { ...result, file, warnings: result.warnings.map((warning) => `${name}, ${warning}`) };
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(...error.problems);
    return undefined;
  }
}

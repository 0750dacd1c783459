// This folder reads CSV files as people and spreadsheets really write them. rows.ts splits the text into cells,
// columns.ts finds which column is which, cells.ts reads one value, and table.ts and files.ts make records of them.
import { checkArgument } from '../../../core/arguments.js';
import { InputError, inFile } from '../../../core/errors.js';
import { tidyTitle } from '../../../core/origin.js';
import { checkFileSize, decodeText, MAX_FILE_BYTES } from '../../../core/storage/decode.js';
import { firstFew } from '../../../core/text/format.js';
import { type Attributes, type GameRecords, hittingFaces } from '../model/attributes.js';
import { GameData } from '../model/game-data.js';
import type { SourceFile, SourceFiles, WrittenTrait } from '../model/schema.js';
import { GAME_DATA_CSV, ROSTER_CSV } from './built-in.generated.js';
import { makeRoster, parseGameData, parseRoster, type TraitCell } from './files.js';
import { withXp } from './roster-text.js';

/** A CSVFile has a file's content, and a name for error messages. Bytes are UTF-8, or UTF-16 with a byte order mark. */
export interface CSVFile {
  readonly name: string;
  readonly content: string | Uint8Array;
}

/** `roster` has the knights, and `data` has the monsters and fortune cards. Each defaults to the built-in file. */
export interface CSVFiles {
  readonly roster?: CSVFile | string;
  readonly data?: CSVFile | string;
}

/**
 * CSVGameData is game data that is read from CSV text, and written back to it. It never touches the disk.
 *
 * @example
 * ```js
 * import { CSVGameData } from 'underhall/knights';
 *
 * const data = CSVGameData.parse({ roster: 'Wenna,35,14,1,D8,0' });
 * console.log(data.findKnight('wen').maxHp); // 35
 * ```
 */
export class CSVGameData extends GameData {
  /** Each warning says what the parser skipped or changed, and gives the file name and line number. */
  readonly warnings: readonly string[];

  constructor(records: GameRecords, warnings: readonly string[] = []) {
    super(records);
    this.warnings = warnings;
  }

  /** Reads the CSV files. Throws one `InputError` with the file, line and column of every bad row in both files. */
  static parse(files: CSVFiles = {}): CSVGameData {
    checkFiles(files);
    const { roster = ROSTER_CSV, data = GAME_DATA_CSV } = files;
    const problems: string[] = [];
    const knights = read(roster, 'the roster', parseRoster, problems);
    const rest = read(data, 'the game data', parseGameData, problems);
    if (!knights || !rest) throw new InputError(problems);
    const parsed = new CSVGameData({ ...knights, ...rest }, [...knights.warnings, ...rest.warnings]);
    if (files.roster || files.data) {
      parsed.withFiles({ ...(files.roster && { roster: knights.file }), ...(files.data && { data: rest.file }) });
    }
    parsed.csvSources.traits = { knights: knights.traits, monsters: rest.traits };
    return parsed;
  }

  /** @internal */
  withFiles(files: SourceFiles | undefined): this {
    this.csvSources.files = files;
    return this;
  }

  /** Returns the player's CSV file of knights with updated XP. If there is no such file, it writes a new one. */
  serialize(): string {
    const { knights } = this.records;
    const text = this.csvSources.files?.roster?.content;
    return (text && withXp(text, knights)) || makeRoster(knights);
  }
}

/** Throws unless `files` is like `{ roster, data }`. Otherwise a misspelled key would silently load a built-in file. */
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

/** Parses one file, and puts the file's name in every message. If the file is bad, its errors go into `problems`. */
function read<T extends { traits: TraitCell[]; warnings: string[] }>(
  given: CSVFile | string,
  unnamed: string,
  parse: (text: string) => T,
  problems: string[],
): (Omit<T, 'traits'> & { traits: (WrittenTrait | undefined)[]; file: SourceFile }) | undefined {
  const { name, content } = typeof given === 'string' ? { name: unnamed, content: given } : given;
  try {
    return inFile(name, () => {
      checkFileSize(content.length, MAX_FILE_BYTES);
      const text = typeof content === 'string' ? content : decodeText(content, { keepMark: true });
      const result = parse(text);
      const file = { name: tidyTitle(String(name).replace(/^.*[\\/]/s, '')), content: text };
      const traits = result.traits.map((cell) => cell && { ...cell, file: name });
      return { ...result, file, traits, warnings: result.warnings.map((warning) => `${name}, ${warning}`) };
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(...error.problems);
    return undefined;
  }
}

/** Returns a warning for each knight that no monster can hit, and each monster that no knight can hit with any card. */
export function findUnhittable({ knights, monsters, fortunes }: GameRecords): string[] {
  const bestHit = (side: readonly Attributes[]): number =>
    side.reduce((best, { hitModifier }) => Math.max(best, hitModifier), -Infinity);
  const [monsterHit, knightHit] = [bestHit(monsters), bestHit(knights) + bestHit(fortunes)];
  const safeKnights = knights.filter(({ armor }) => hittingFaces(monsterHit, armor) === 0);
  const safeMonsters = monsters.filter(({ armor }) => hittingFaces(knightHit, armor) === 0);
  return firstFew(
    [
      ...safeKnights.map(({ name, armor }) => `No monster can hit ${name}, whose armor is ${armor}.`),
      ...safeMonsters.map(({ name, armor }) => `No knight can hit ${name}, whose armor is ${armor}.`),
    ],
    'more warning',
  );
}

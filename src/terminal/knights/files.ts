import { copyFileSync, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeFileSync } from 'atomically';
import { InputError } from '../../core/errors.js';
import { count, printable } from '../../core/text.js';
import { type CSVFile, CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { DEFAULT_ROSTER_FILE } from '../../games/knights/game-controller.js';
import { causeOf, readBytes } from '../files.js';
import { warn } from '../output.js';

export interface DataFlags {
  readonly data?: string;
  readonly json?: boolean;
}

export interface LoadedFiles {
  readonly data: CSVGameData;
  /** Says which files were read. */
  readonly summary: string;
}

/** Reads the files named, else those in the current folder, else the built-in ones. */
export function loadFiles(rosterPath: string | undefined, dataPath: string | undefined): LoadedFiles {
  const [roster, gameData] = [find(rosterPath, 'knights.csv'), find(dataPath, 'gamedata.csv')];
  const data = CSVGameData.parse({ roster, data: gameData });
  data.warnings.forEach(warn);
  const knights = `${count(data.knights.length, 'knight')} from ${roster?.name ?? 'the built-in roster'}`;
  const rest = `${count(data.monsters.length, 'monster')} and ${count(data.fortunes.length, 'fortune')}`;
  return { data, summary: printable(`Read ${knights}; ${rest} from ${gameData?.name ?? 'the built-in set'}.`) };
}

function find(named: string | undefined, usual: string): CSVFile | undefined {
  const name = named ?? (existsSync(usual) ? usual : undefined);
  return name === undefined ? undefined : { name, content: readBytes(name) };
}

/** Writes the roster whole or not at all, and keeps a file that it replaces. */
export function saveRoster(file: string, text: string): string {
  try {
    // A slip in a folder's name should be an error, not a new folder.
    statSync(dirname(file));
    const old = statSync(file, { throwIfNoEntry: false });
    if (old && !old.isFile()) throw new InputError(`Can't write ${printable(file)}: it is not a plain file.`);
    if (old) copyFileSync(file, `${file}.bak`);
    writeFileSync(file, text, { timeout: 200 });
    const kept = old ? `The earlier file is kept as ${printable(file)}.bak. ` : '';
    return `${kept}${file === DEFAULT_ROSTER_FILE ? `Load it with: underhall knights ${file}` : ''}`;
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Can't write ${printable(file)}: ${causeOf(error)}.`);
  }
}

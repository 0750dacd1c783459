import { InputError } from '../../core/errors.js';
import type { ExpeditionSetup } from '../../expedition/model/setup.js';
import type { ExpeditionOptions } from '../../expedition/rules/muster.js';
import { CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { loadFiles } from '../knights/files.js';

type Files = Pick<ExpeditionOptions, 'data' | 'title'>;

/** The CSV files that Knights would read, if there are any. The player's own XP plays no part. */
export function filesOf(roster: string | undefined, dataPath: string | undefined): Files {
  const { data, title } = loadFiles(roster, dataPath);
  return title ? { data, title } : {};
}

/** The files for the descent after this one. If they are not on the disk, the copies in its save are used. */
export function filesAfter({ title, files }: ExpeditionSetup, onDisk: Files): Files {
  if (!title || title === onDisk.title) return onDisk;
  if (!files) throw new InputError(`Another descent needs ${title}. Quit, and name the files again.`);
  return { data: CSVGameData.parse(files), title };
}

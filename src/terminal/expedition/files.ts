import type { ExpeditionOptions } from '../../expedition/rules/muster.js';
import { loadFiles } from '../knights/files.js';

/** Reads the CSV files that Knights would read, if there are any. The player's own roster is not used. */
export function filesOf(
  roster: string | undefined,
  dataPath: string | undefined,
): Pick<ExpeditionOptions, 'data' | 'title'> {
  const { data, title } = loadFiles(roster, dataPath);
  return title ? { data, title } : {};
}

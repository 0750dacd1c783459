import { makeBackup } from '../../core/storage/backup.js';
import { count } from '../../core/text/format.js';
import { download } from '../ui/transfer.js';
import type { StoredGame } from './database.js';
import { exportDrafts } from './draft.js';
import { loadRecords, records } from './records.js';
import { listSaves, readSave } from './saves.js';
import { readWins } from './wins.js';

/** Reads every stored game, with the latest first. `complete` is false if some could not be read. */
export async function readAll(): Promise<{ games: StoredGame[]; complete: boolean }> {
  const { summaries, complete } = await listSaves();
  const games = (await Promise.all(summaries.map(({ id }) => readSave(id)))).flatMap((game) => game ?? []);
  return { games, complete: complete && games.length === summaries.length };
}

/** Downloads a backup, which includes what could not be stored. Resolves to a warning if something may be missing. */
export async function exportAll(): Promise<string | undefined> {
  const [{ games, complete }, won] = await Promise.all([readAll(), readWins(), loadRecords()]);
  const [saves, played] = [games.map(({ text }) => text), games.map(({ summary }) => summary.updated)];
  const backup = { records: records.value, saves, played, wins: won.wins, drafts: exportDrafts() };
  download('underhall-backup.json', makeBackup(backup));
  if (complete && won.complete) return undefined;
  return `The backup has ${count(games.length, 'game')}. Any that were stored earlier can't be read just now, and are not in it.`;
}

// A new game of Knights reuses the CSV files of an earlier game. These functions find those CSV files.

import { get } from 'idb-keyval';
import * as v from 'valibot';
import { Session } from '../../core/session.js';
import { CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { makeGameData, makeRoster } from '../../games/knights/csv/files.js';
import { withXp } from '../../games/knights/csv/roster-text.js';
import { KNIGHTS } from '../../games/knights/definition.js';
import type { GameRecords, KnightRecord } from '../../games/knights/model/attributes.js';
import type { KnightsRules } from '../../games/knights/model/rules.js';
import { type SourceFiles, sourceFiles } from '../../games/knights/model/schema.js';
import { type OwnFiles, titleOfFiles, usable } from '../csv/own-files.js';
import { inTime, store } from '../storage/database.js';
import { listSaves, readSave } from '../storage/saves.js';
import { notify } from '../ui/notices.js';
import { problemsOf } from '../ui/transfer.js';

/** Returns the player's own CSV files that a game uses. A classic game's roster includes the XP won in that game. */
export async function filesOfGame({ setup, data }: KnightsRules): Promise<OwnFiles> {
  const files = setup.files ?? (setup.title ? await filesOfOlderGame(setup.title, data.records) : {});
  const { roster } = files;
  const content = roster && !setup.rules && withXp(roster.content, data.records.knights);
  return usable(content ? { ...files, roster: { ...roster, content } } : files);
}

export async function latestFiles(): Promise<OwnFiles> {
  const latest = (await listSaves()).summaries.find(({ game }) => game === KNIGHTS.name);
  const stored = latest && (await readSave(latest.id));
  try {
    return stored ? await filesOfGame(Session.open(KNIGHTS, stored.text).game) : {};
  } catch (error) {
    notify(`Your last game can't be opened (${problemsOf(error)[0]}) This one has the built-in knights and monsters.`);
    return {};
  }
}

/**
 * Finds the CSV files of a save from an earlier release, which holds no files. That release stored only the last chosen
 * files, which may be other files with the same name. So those are used only if they hold every row of this game.
 */
async function filesOfOlderGame(title: string, records: GameRecords): Promise<SourceFiles> {
  try {
    const kept = v.parse(sourceFiles, await inTime(get('knights-files', store)));
    const keptRows = new Set(rowsOf(CSVGameData.parse(kept).records));
    if (titleOfFiles(kept) === title && rowsOf(records).every((row) => keptRows.has(row))) return kept;
  } catch {
    // No files were kept, or they can't be read.
  }
  return filesOfRecords(records);
}

/** Writes each knight, monster and fortune as text, without its XP, so that two sets of records can be compared. */
function rowsOf({ knights, monsters, fortunes }: GameRecords): string[] {
  return [...knights, ...monsters, ...fortunes].map((record) => JSON.stringify({ ...record, xp: 0 }));
}

function filesOfRecords(records: GameRecords): SourceFiles {
  const builtIn = CSVGameData.parse().records;
  const row = (knight: KnightRecord): string => makeRoster([{ ...knight, xp: 0 }]);
  const builtInRows = new Set(builtIn.knights.map(row));
  const ownRoster = records.knights.some((knight) => !builtInRows.has(row(knight)));
  const content = makeGameData(records);
  return {
    roster: ownRoster ? { name: 'own roster', content: makeRoster(records.knights) } : undefined,
    data: content === makeGameData(builtIn) ? undefined : { name: 'own game data', content },
  };
}

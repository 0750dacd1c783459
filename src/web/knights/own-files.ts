// The player's own CSV files: reading those that he picks, and finding them again for his next game.
import { get } from 'idb-keyval';
import * as v from 'valibot';
import { InputError, inFile } from '../../core/errors.js';
import { tidyTitle } from '../../core/origin.js';
import { Session } from '../../core/session.js';
import { decodeText, MAX_FILE_BYTES } from '../../core/storage/decode.js';
import { list } from '../../core/text/format.js';
import { type CSVFile, CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { looksLikeGameData, makeGameData, makeRoster } from '../../games/knights/csv/files.js';
import { withXp } from '../../games/knights/csv/roster-text.js';
import { KNIGHTS } from '../../games/knights/kind.js';
import type { GameRecords, KnightRecord } from '../../games/knights/model/attributes.js';
import type { KnightsRules } from '../../games/knights/model/rules.js';
import { type SourceFiles, sourceFiles } from '../../games/knights/model/source-files.js';
import { inTime, store } from '../storage/database.js';
import { listSaves, readSave } from '../storage/saves.js';
import { notify } from '../ui/notices.js';
import { problemsOf, readUpload } from '../ui/transfer.js';

export type Slot = 'roster' | 'data';
export type OwnFiles = Readonly<Partial<Record<Slot, CSVFile>>>;

/** The title of a game from these files. One from the built-in files has none. */
export function titleOfFiles({ roster, data }: OwnFiles): string | undefined {
  return tidyTitle(list([roster, data].flatMap((file) => file?.name ?? []))) || undefined;
}

/**
 * The files say by their contents which is which, so they can be picked or dropped together. One that can't be read
 * may be of either kind, so it takes no other's place.
 */
export async function readFiles(picked: readonly File[]): Promise<{ files: OwnFiles; problems: string[] }> {
  const files: Partial<Record<Slot, CSVFile>> = {};
  const problems: string[] = [];
  for (const upload of picked) {
    const { name } = upload;
    try {
      const content = await readUpload(upload, MAX_FILE_BYTES);
      const slot = inFile(name, () => looksLikeGameData(decodeText(content))) ? 'data' : 'roster';
      CSVGameData.parse({ [slot]: { name, content } });
      const rival = files[slot]?.name;
      if (rival)
        throw new InputError(`${rival} and ${name} are of one kind. Choose one roster and one file of game data.`);
      files[slot] = { name, content };
    } catch (error) {
      problems.push(`${name} is not used.`, ...problemsOf(error));
    }
  }
  return { files, problems };
}

/** The player's own files that a game came from. The roster of a classic game has the XP that was won in it. */
export async function filesOfGame({ setup, data }: KnightsRules): Promise<OwnFiles> {
  const files = data.files ?? (setup.title ? await filesOfOlderGame(setup.title, data.records) : {});
  const { roster } = files;
  const content = roster && !setup.rules && withXp(roster.content, data.records.knights);
  return usable(content ? { ...files, roster: { ...roster, content } } : files);
}

/** The files of the game of Knights that was played last. */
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

/** A save that a program made may hold files that can't be read. They are left out, and the player is told. */
export function usable(files: OwnFiles): OwnFiles {
  try {
    CSVGameData.parse(files);
    return files;
  } catch (error) {
    notify(`This game's knights and monsters can't be used again (${problemsOf(error)[0]})`);
    return {};
  }
}

/**
 * Saves from earlier releases carry no files. Those releases kept only the files that were chosen last, which may be
 * other files of the same name. So they are used only if they hold every row of this game.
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

/** Every knight, monster and fortune as text, without any XP. */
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

// The player's own CSV files: reading those that he picks, and finding them again for his next game.
import { get, set } from 'idb-keyval';
import * as v from 'valibot';
import { InputError, inFile } from '../../core/errors.js';
import { tidyTitle } from '../../core/origin.js';
import { decodeText, MAX_FILE_BYTES } from '../../core/storage/decode.js';
import { list } from '../../core/text/format.js';
import { type CSVFile, CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { looksLikeGameData, makeGameData, makeRoster } from '../../games/knights/csv/files.js';
import type { GameRecords, KnightRecord } from '../../games/knights/model/attributes.js';
import { inTime, store } from '../storage/database.js';
import { notify } from '../ui/notices.js';
import { problemsOf, readUpload } from '../ui/transfer.js';

export type Slot = 'roster' | 'data';
export type OwnFiles = Readonly<Partial<Record<Slot, CSVFile>>>;

const KEY = 'knights-files';

const storedFile = v.optional(v.object({ name: v.string(), content: v.string() }));
const storedSchema = v.object({ version: v.literal(1), roster: storedFile, data: storedFile });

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

/** Keeps the files of the latest game, since a campaign's save holds only the twelve knights that it drew. */
export async function keepFiles({ roster, data }: OwnFiles): Promise<void> {
  const asText = (file: CSVFile | undefined): CSVFile | undefined =>
    file && { ...file, content: typeof file.content === 'string' ? file.content : decodeText(file.content) };
  try {
    if (roster || data) await set(KEY, { version: 1, roster: asText(roster), data: asText(data) }, store);
  } catch {
    // The next game then starts from what this one's save holds.
  }
}

/** The files behind a game with this title: those that were kept, or else what the game itself holds of them. */
export async function filesOfGame(title: string, records: GameRecords): Promise<OwnFiles> {
  const kept = await keptFiles();
  const files = titleOfFiles(kept) === title ? kept : filesOfRecords(records);
  try {
    CSVGameData.parse(files);
    return files;
  } catch (error) {
    // A save that a program made may hold names that no CSV file can.
    notify(`This game's knights and monsters can't be used again (${problemsOf(error)[0]})`);
    return {};
  }
}

function filesOfRecords(records: GameRecords): OwnFiles {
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

async function keptFiles(): Promise<OwnFiles> {
  try {
    const { roster, data } = v.parse(storedSchema, await inTime(get(KEY, store)));
    return { roster, data };
  } catch {
    return {};
  }
}

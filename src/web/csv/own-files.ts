// Knights and the Expedition can use a player's own CSV files: a roster (a list of knights), a file of game data
// (monsters and fortune cards), or both. This folder reads the files that the player chooses.

import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { InputError, inFile } from '../../core/errors.js';
import { tidyTitle } from '../../core/origin.js';
import { decodeText, MAX_FILE_BYTES } from '../../core/storage/decode.js';
import { list } from '../../core/text/format.js';
import { type CSVFile, CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { looksLikeGameData } from '../../games/knights/csv/files.js';
import { notify } from '../ui/notices.js';
import { problemsOf, readUpload } from '../ui/transfer.js';

export type OwnFiles = Readonly<{ roster?: CSVFile; data?: CSVFile }>;

/** Returns the title of a game that is made from these files. A game from the built-in files has no title. */
export function titleOfFiles({ roster, data }: OwnFiles): string | undefined {
  return tidyTitle(list([roster, data].flatMap((file) => file?.name ?? []))) || undefined;
}

/** Reads the chosen files. The contents show whether a file is a roster or game data, so the player can pick both. */
export async function readOwnFiles(picked: readonly File[]): Promise<{ files: OwnFiles; problems: string[] }> {
  const files: { roster?: CSVFile; data?: CSVFile } = {};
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

/** Returns `files`, or no files and a notice if they can't be read. Another program's save may hold such files. */
export function usable(files: OwnFiles): OwnFiles {
  try {
    CSVGameData.parse(files);
    return files;
  } catch (error) {
    notify(`This game's knights and monsters can't be used again (${problemsOf(error)[0]})`);
    return {};
  }
}

interface FileChoice {
  readonly files: OwnFiles;
  /** The data comes from the chosen files. A built-in file is used for any file that was not chosen. */
  readonly data: CSVGameData;
  readonly problems: readonly string[];
  /** While this is true, some picked files are still being read, and are not in `files` yet. */
  readonly reading: boolean;
  take(picked: readonly File[]): Promise<void>;
  setFiles(files: OwnFiles): void;
  /** Calls `start`. If that throws `InputError`, its problems are put in `problems`. */
  attempt(start: () => void): void;
}

/** Keeps track of the CSV files that the player chooses in the form for a new game. */
export function useOwnFiles(earlier: OwnFiles, dropped: readonly File[]): FileChoice {
  const [files, setFiles] = useState(earlier);
  const [problems, setProblems] = useState<readonly string[]>([]);
  const [reading, setReading] = useState(false);
  const data = useMemo(() => CSVGameData.parse(files), [files]);
  const take = async (picked: readonly File[]): Promise<void> => {
    setReading(true);
    const read = await readOwnFiles(picked);
    setFiles((chosen) => ({ ...chosen, ...read.files }));
    setProblems(read.problems);
    setReading(false);
  };
  const attempt = (start: () => void): void => {
    try {
      start();
    } catch (error) {
      setProblems(problemsOf(error));
    }
  };
  useLayoutEffect(() => {
    if (dropped.length > 0) void take(dropped);
  }, [dropped]);
  return { files, data, problems, reading, take, setFiles, attempt };
}

import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { type OwnFiles, readOwnFiles } from './own-files.js';

interface FileChoice {
  readonly files: OwnFiles;
  /** The data comes from the chosen files. The built-in files stand in for any that were not chosen. */
  readonly data: CSVGameData;
  readonly problems: readonly string[];
  /** While this is true, some picked files are still being read, and are not in `files` yet. */
  readonly reading: boolean;
  take(picked: readonly File[]): Promise<void>;
  setFiles(files: OwnFiles): void;
  setProblems(problems: readonly string[]): void;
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
  useLayoutEffect(() => {
    if (dropped.length > 0) void take(dropped);
  }, [dropped]);
  return { files, data, problems, reading, take, setFiles, setProblems };
}

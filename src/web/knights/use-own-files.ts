import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { type OwnFiles, readFiles } from './own-files.js';

interface FileChoice {
  readonly files: OwnFiles;
  /** From the chosen files, and otherwise built in. */
  readonly data: CSVGameData;
  readonly problems: readonly string[];
  /** While it is true, `files` may lack some that were picked. */
  readonly reading: boolean;
  take(picked: readonly File[]): Promise<void>;
  setFiles(files: OwnFiles): void;
  setProblems(problems: readonly string[]): void;
}

/** The CSV files that are chosen in the form of a new game. */
export function useOwnFiles(earlier: OwnFiles, dropped: readonly File[]): FileChoice {
  const [files, setFiles] = useState(earlier);
  const [problems, setProblems] = useState<readonly string[]>([]);
  const [reading, setReading] = useState(false);
  const data = useMemo(() => CSVGameData.parse(files), [files]);
  const take = async (picked: readonly File[]): Promise<void> => {
    setReading(true);
    const read = await readFiles(picked);
    setFiles((chosen) => ({ ...chosen, ...read.files }));
    setProblems(read.problems);
    setReading(false);
  };
  useLayoutEffect(() => {
    if (dropped.length > 0) void take(dropped);
  }, [dropped]);
  return { files, data, problems, reading, take, setFiles, setProblems };
}

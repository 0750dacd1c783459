import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { InputError, inFile } from '../../core/errors.js';
import { decodeText, MAX_FILE_BYTES } from '../../core/storage/decode.js';
import { count, list } from '../../core/text/format.js';
import { DEFAULT_LORD } from '../../games/knights/campaign/constants.js';
import { findUnhittable } from '../../games/knights/csv/check.js';
import { type CSVFile, CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { looksLikeGameData } from '../../games/knights/csv/files.js';
import type { KnightsOrigin, RulesName } from '../../games/knights/model/rules.js';
import { FileButton } from '../ui/buttons.js';
import { Problems } from '../ui/fault.js';
import { Choice, TextField } from '../ui/fields.js';
import { anySeed } from '../ui/query.js';
import { SetupForm } from '../ui/setup-form.js';
import { problemsOf, readUpload } from '../ui/transfer.js';
import { DIFFICULTIES } from './campaign/difficulties.js';

type Slot = 'roster' | 'data';

interface Reading {
  readonly files: Partial<Record<Slot, CSVFile>>;
  readonly data?: CSVGameData;
  readonly problems: readonly string[];
}

/** The files say by their contents which is which, so they can be picked or dropped together. */
async function readFiles(picked: readonly File[], earlier: Reading['files']): Promise<Reading> {
  const files = { ...earlier };
  try {
    const filled = new Set<Slot>();
    for (const file of picked) {
      const bytes = await readUpload(file, MAX_FILE_BYTES);
      const content = inFile(file.name, () => decodeText(bytes));
      const slot = inFile(file.name, () => looksLikeGameData(content)) ? 'data' : 'roster';
      if (filled.has(slot))
        throw new InputError(
          `${files[slot]?.name} and ${file.name} are of one kind. Choose one roster and one file of game data.`,
        );
      filled.add(slot);
      files[slot] = { name: file.name, content };
    }
    return { files, data: CSVGameData.parse(files), problems: [] };
  } catch (error) {
    return { files, problems: problemsOf(error) };
  }
}

export interface NewKnightsProps {
  dropped: readonly File[];
  like: KnightsOrigin;
  /** Throws `InputError` if no game can be made. */
  onStart(rules: RulesName, data: CSVGameData, origin: KnightsOrigin): void;
}

export function NewKnights({ dropped, like, onStart }: NewKnightsProps): JSX.Element {
  const [{ files, data, problems }, setReading] = useState<Reading>({ files: {}, problems: [] });
  const [seed, setSeed] = useState('');
  const [rules, setRules] = useState<RulesName>(like.rules ?? 'classic');
  const [lord, setLord] = useState(String(like.lord ?? DEFAULT_LORD));
  const take = (picked: readonly File[]): void => void readFiles(picked, files).then(setReading);
  useEffect(() => take(dropped), [dropped]);

  const title = list(Object.values(files).map(({ name }) => name)) || undefined;
  const start = (chosen: CSVGameData): void => {
    try {
      onStart(rules, chosen, { seed: seed.trim() || anySeed(), title, lord: Number(lord) });
    } catch (error) {
      setReading({ files, data, problems: problemsOf(error) });
    }
  };
  return (
    <SetupForm blocked={!data} onStart={() => data && start(data)}>
      <Choice<typeof rules>
        label="Rules"
        value={rules}
        choices={{ campaign: 'Campaign', classic: 'Classic quests' }}
        onChange={setRules}
      />
      {rules === 'campaign' && <Choice label="Difficulty" value={lord} choices={DIFFICULTIES} onChange={setLord} />}
      <div class="dropzone">
        <p>
          <b>Roster:</b> {files.roster?.name ?? 'built in'}
          {data && `, ${count(data.knights.length, 'knight')}`}
          <br />
          <b>Game data:</b> {files.data?.name ?? 'built in'}
          {data && `, ${count(data.monsters.length, 'monster')}, ${count(data.fortunes.length, 'fortune')}`}
        </p>
        <FileButton multiple onFiles={take}>
          Choose or drop CSV files
        </FileButton>
      </div>
      <Problems problems={problems} />
      {data &&
        [...data.warnings, ...findUnhittable(data.records)].map((warning) => (
          <p key={warning} class="quiet">
            {warning}
          </p>
        ))}
      <TextField label="Seed" value={seed} placeholder="Random" onChange={setSeed} />
    </SetupForm>
  );
}

/** Takes files dropped anywhere on the page, which the browser would otherwise open in the game's place. */
export function useFileDrop(onDrop: (files: File[]) => void): void {
  useEffect(() => {
    const allow = (event: DragEvent): void => event.preventDefault();
    const drop = (event: DragEvent): void => {
      event.preventDefault();
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length > 0) onDrop(files);
    };
    addEventListener('dragover', allow);
    addEventListener('drop', drop);
    return () => {
      removeEventListener('dragover', allow);
      removeEventListener('drop', drop);
    };
  }, []);
}

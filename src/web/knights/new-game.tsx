import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { count } from '../../core/text/format.js';
import { type CSVGameData, findUnhittable } from '../../games/knights/csv/csv-game-data.js';
import { DEFAULT_LORD } from '../../games/knights/model/attributes.js';
import type { KnightsOrigin, RulesName } from '../../games/knights/model/rules.js';
import { type OwnFiles, titleOfFiles, useOwnFiles } from '../csv/own-files.js';
import { FileButton, IconButton } from '../ui/buttons.js';
import { Problems } from '../ui/fault.js';
import { Choice, SetupForm, TextField } from '../ui/fields.js';
import { anySeed } from '../ui/query.js';
import { DIFFICULTIES } from './campaign/parts.js';
import styles from './new-game.module.css';

export interface NewKnightsProps {
  dropped: readonly File[];
  like: KnightsOrigin;
  earlier: OwnFiles;
  /** This throws `InputError` if no game can be made from the choices. */
  onStart(rules: RulesName, data: CSVGameData, origin: KnightsOrigin): void;
}

export function NewKnights({ dropped, like, earlier, onStart }: NewKnightsProps): JSX.Element {
  const { files, data, problems, reading, take, setFiles, attempt } = useOwnFiles(earlier, dropped);
  const [seed, setSeed] = useState('');
  const [rules, setRules] = useState<RulesName>(like.rules ?? 'classic');
  const [lord, setLord] = useState(String(like.lord ?? DEFAULT_LORD));

  // In a campaign a high roll always hits, so only the classic rules have fighters that nobody can hit.
  const warnings = useMemo(
    () => [...data.warnings, ...(rules === 'classic' ? findUnhittable(data.records) : [])],
    [data, rules],
  );
  const start = (): void =>
    onStart(rules, data, { seed: seed.trim() || anySeed(), title: titleOfFiles(files), lord: Number(lord) });
  const source = (slot: keyof OwnFiles, label: string, holds: string): JSX.Element => (
    <div class={styles.chosenFile}>
      <p>
        <b>{label}:</b> {files[slot]?.name ?? 'built in'}, {holds}
      </p>
      {files[slot] && (
        <IconButton
          icon="x"
          label={`Remove ${files[slot].name}`}
          onClick={() => setFiles({ ...files, [slot]: undefined })}
        />
      )}
    </div>
  );
  return (
    <SetupForm blocked={reading} onStart={() => attempt(start)}>
      <Choice<typeof rules>
        label="Rules"
        value={rules}
        choices={{ campaign: 'Campaign', classic: 'Classic quests' }}
        onChange={setRules}
      />
      {rules === 'campaign' && <Choice label="Difficulty" value={lord} choices={DIFFICULTIES} onChange={setLord} />}
      <div class={styles.dropzone}>
        {source('roster', 'Roster', count(data.knights.length, 'knight'))}
        {source(
          'data',
          'Game data',
          `${count(data.monsters.length, 'monster')}, ${count(data.fortunes.length, 'fortune')}`,
        )}
        <FileButton multiple onFiles={take}>
          Choose or drop CSV files
        </FileButton>
      </div>
      <Problems problems={problems} />
      {warnings.map((warning) => (
        <p key={warning} class="quiet">
          {warning}
        </p>
      ))}
      <TextField label="Seed" value={seed} placeholder="Random" onChange={setSeed} />
    </SetupForm>
  );
}

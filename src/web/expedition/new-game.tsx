import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { figure } from '../../core/text/format.js';
import { MAX_LORD } from '../../expedition/model/constants.js';
import { keyOf } from '../../expedition/records.js';
import { Expedition } from '../../expedition/rules/expedition.js';
import { CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { type OwnFiles, readFiles, titleOfFiles } from '../knights/own-files.js';
import { records } from '../storage/records.js';
import { FileButton } from '../ui/buttons.js';
import { Problems } from '../ui/fault.js';
import { NumberField, TextField } from '../ui/fields.js';
import { anySeed } from '../ui/query.js';
import { hashOf } from '../ui/router.js';
import { SetupForm } from '../ui/setup-form.js';
import { problemsOf } from '../ui/transfer.js';
import { mod } from './mod.js';

export function NewDescent({ lord: first, onStart }: { lord: number; onStart(game: Expedition): void }): JSX.Element {
  const [lord, setLord] = useState(first);
  const [seed, setSeed] = useState('');
  const [files, setFiles] = useState<OwnFiles>({});
  const [problems, setProblems] = useState<readonly string[]>([]);
  const title = titleOfFiles(files);
  const start = (): void => {
    try {
      onStart(Expedition.start({ seed: seed.trim() || anySeed(), lord, title, data: CSVGameData.parse(files) }, mod));
    } catch (error) {
      setProblems(problemsOf(error));
    }
  };
  const pick = async (picked: File[]): Promise<void> => {
    const read = await readFiles(picked);
    setFiles({ ...files, ...read.files });
    setProblems(read.problems);
  };
  const bests = Array.from({ length: MAX_LORD }, (_, index) => {
    const best = records.value[keyOf({ lord: index + 1 }) ?? ''];
    return best?.score === undefined ? [] : `lord ${index + 1}: ${figure(best.score)}${best.stars ? ', won' : ''}`;
  }).flat();
  return (
    <SetupForm onStart={start}>
      <div class="row fields">
        <NumberField label="Lord" value={lord} least={1} most={MAX_LORD} onChange={setLord} />
        <TextField label="Seed" value={seed} placeholder="Random" onChange={setSeed} />
      </div>
      {bests.length > 0 && <p class="quiet">Your best scores, {bests.join('; ')}.</p>}
      <div class="row">
        <a class="button" href={hashOf('expedition', { daily: 1 })}>
          Today's descent
        </a>
        <FileButton multiple onFiles={(picked) => void pick(picked)}>
          {title ?? 'Your own CSV files'}
        </FileButton>
      </div>
      <Problems problems={problems} />
    </SetupForm>
  );
}

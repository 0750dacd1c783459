import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { figure } from '../../core/text/format.js';
import { bookOf } from '../../expedition/battle/trait-book.js';
import { LADDER } from '../../expedition/edition/ladder.js';
import type { ExpeditionSetup } from '../../expedition/model/setup.js';
import { keyOf } from '../../expedition/records.js';
import { Expedition } from '../../expedition/rules/expedition.js';
import { MAX_LORD } from '../../games/knights/model/attributes.js';
import { titleOfFiles, usable, useOwnFiles } from '../csv/own-files.js';
import { records } from '../storage/records.js';
import { FileButton, IconButton } from '../ui/buttons.js';
import { Problems } from '../ui/fault.js';
import { NumberField, SetupForm, TextField } from '../ui/fields.js';
import { anySeed } from '../ui/query.js';
import { hashOf } from '../ui/router.js';
import { mod } from './link.js';
import { RungRules } from './parts/labels.js';

interface NewDescentProps {
  dropped: readonly File[];
  /** The form starts with the rung and the CSV files of this setup. */
  like: Pick<ExpeditionSetup, 'lord' | 'title' | 'files'>;
  onStart(game: Expedition): void;
}

export function NewDescent({ dropped, like, onStart }: NewDescentProps): JSX.Element {
  const [lord, setLord] = useState(like.lord);
  const [seed, setSeed] = useState('');
  const earlier = useMemo(() => like.files && usable(like.files), [like]);
  const { files, data, problems, reading, take, setFiles, attempt } = useOwnFiles(earlier ?? {}, dropped);
  const title = titleOfFiles(files);
  const badTraits = useMemo(() => bookOf(mod).problemsIn(data), [data]);

  const start = (): void => onStart(Expedition.start({ seed: seed.trim() || anySeed(), lord, title, data }, mod));
  const bests = Array.from({ length: MAX_LORD }, (_, index) => {
    const best = records.value[keyOf({ lord: index + 1 }) ?? ''];
    return best?.score === undefined ? [] : `rung ${index + 1}: ${figure(best.score)}${best.stars ? ', won' : ''}`;
  }).flat();
  return (
    <SetupForm blocked={reading || badTraits.length > 0} onStart={() => attempt(start)}>
      <div class="row fields">
        <NumberField label="Rung" value={lord} least={1} most={MAX_LORD} onChange={setLord} />
        <TextField label="Seed" value={seed} placeholder="Random" onChange={setSeed} />
      </div>
      <RungRules rules={LADDER.slice(0, lord)} brief />
      {bests.length > 0 && <p class="quiet">Your best scores, {bests.join('; ')}.</p>}
      <div class="row">
        <a class="button" href={hashOf('expedition', { daily: 1 })}>
          Today's descent
        </a>
        <FileButton multiple onFiles={take}>
          {title ?? 'Your own CSV files'}
        </FileButton>
        {title && <IconButton icon="x" label={`Remove ${title}`} onClick={() => setFiles({})} />}
      </div>
      {like.title && !earlier && !title && <p class="quiet">To keep your own files, choose {like.title} again.</p>}
      <Problems problems={[...problems, ...badTraits]} />
      {data.warnings.map((warning) => (
        <p key={warning} class="quiet">
          {warning}
        </p>
      ))}
    </SetupForm>
  );
}

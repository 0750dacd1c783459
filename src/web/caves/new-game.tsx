import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CavesChoice } from '../../games/caves/choice.js';
import { MAX_SIDE, MIN_SIDE, type Size, sizeOfPreset } from '../../games/caves/generate/generator.js';
import { GRADES, randomSetup } from '../../games/caves/rules/setup.js';
import { Choice, NumberField, SetupForm, TextField, Toggle } from '../ui/fields.js';
import { anySeed } from '../ui/query.js';
import { go, hashOf } from '../ui/router.js';
import { linkOf } from './board/link.js';

type Preset = NonNullable<CavesChoice['preset']>;

const usualSize = (preset: Preset): Size => sizeOfPreset(preset === 'deep' ? 'classic' : preset);

function unusualSize({ preset = 'classic', size }: CavesChoice): Size | undefined {
  const usual = usualSize(preset);
  return size?.rows === usual.rows && size.columns === usual.columns ? undefined : size;
}

export function NewCaves({ like }: { like: CavesChoice }): JSX.Element {
  const [options, setOptions] = useState({ ...like, size: unusualSize(like) });
  // The size is the preset's usual size, unless the player chose a size in this form or for the previous game.
  const { preset = 'classic', size = usualSize(preset), charted = false, grade = 1, seed } = options;
  const change = (more: Partial<typeof options>): void => setOptions({ ...options, ...more });
  const resize = (sides: Partial<Size>): void => change({ size: { ...size, ...sides } });
  const side = { least: MIN_SIDE, most: MAX_SIDE };
  const start = (): void => {
    const chosen = seed.trim() || anySeed();
    if (preset === 'deep') go(hashOf('caves', { preset, grade, seed: chosen }));
    else go(linkOf(randomSetup({ preset, size, charted, seed: chosen })));
  };
  return (
    <SetupForm onStart={start}>
      <Choice<Preset>
        label="Preset"
        value={preset}
        choices={{ easy: 'Easy', classic: 'Classic', hard: 'Hard', deep: 'Deep' }}
        onChange={(preset) => change({ preset })}
      />
      <div class="row fields">
        {preset === 'deep' ? (
          <NumberField label="Grade" value={grade} least={1} most={GRADES} onChange={(grade) => change({ grade })} />
        ) : (
          <>
            <NumberField label="Rows" value={size.rows} {...side} onChange={(rows) => resize({ rows })} />
            <NumberField label="Columns" value={size.columns} {...side} onChange={(columns) => resize({ columns })} />
          </>
        )}
        <TextField label="Seed" value={seed} placeholder="Random" onChange={(seed) => change({ seed })} />
      </div>
      {preset === 'deep' ? (
        <p class="quiet">
          A small puzzle with boulders, gates or twins, and nothing hidden. Grade {GRADES} is the hardest.
        </p>
      ) : (
        <Toggle
          label="Charted: every teleport starts marked"
          value={charted}
          onChange={(charted) => change({ charted })}
        />
      )}
    </SetupForm>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cavesDefinition } from '../../games/caves/definition.js';
import {
  type BoardOptions,
  type CavesPreset,
  MAX_SIDE,
  MIN_SIDE,
  sizeOfPreset,
} from '../../games/caves/generate/generator.js';
import { optionsLike, randomSetup } from '../../games/caves/rules/setup.js';
import { Icon } from '../art/icon.js';
import { Course } from '../puzzle/course.js';
import { showDialog } from '../ui/dialog.js';
import { Choice, NumberField, TextField, Toggle } from '../ui/fields.js';
import { anySeed } from '../ui/query.js';
import { go, hashOf } from '../ui/router.js';
import { SetupForm } from '../ui/setup-form.js';
import { linkOf } from './board/link.js';

export function NewCaves({ like }: { like: Required<BoardOptions> }): JSX.Element {
  const [options, setOptions] = useState(like);
  const { preset, size, charted, seed } = options;
  const change = (more: Partial<typeof options>): void => setOptions({ ...options, ...more });
  // A preset brings its own size, unless the player has chosen one, here or for the game before.
  const usual = sizeOfPreset(preset);
  const [sized, setSized] = useState(size.rows !== usual.rows || size.columns !== usual.columns);
  const resize = (sides: Partial<typeof size>): void => {
    setSized(true);
    change({ size: { ...size, ...sides } });
  };
  const side = { least: MIN_SIDE, most: MAX_SIDE };
  return (
    <SetupForm onStart={() => go(linkOf(randomSetup({ ...options, seed: seed.trim() || anySeed() })))}>
      <Choice<CavesPreset>
        label="Preset"
        value={preset}
        choices={{ easy: 'Easy', classic: 'Classic', hard: 'Hard' }}
        onChange={(preset) => change({ preset, size: sized ? size : sizeOfPreset(preset) })}
      />
      <div class="row fields">
        <NumberField label="Rows" value={size.rows} {...side} onChange={(rows) => resize({ rows })} />
        <NumberField label="Columns" value={size.columns} {...side} onChange={(columns) => resize({ columns })} />
        <TextField label="Seed" value={seed} placeholder="Random" onChange={(seed) => change({ seed })} />
      </div>
      <Toggle
        label="Charted: every teleport starts marked"
        value={charted}
        onChange={(charted) => change({ charted })}
      />
    </SetupForm>
  );
}

export function CavesCourse(): JSX.Element {
  return (
    <Course
      definition={cavesDefinition}
      onRandom={() => showDialog('New caves', <NewCaves like={optionsLike({ board: [] }, '')} />)}
    >
      <a class="button" href={hashOf('caves/editor')}>
        <Icon name="pencil" />
        Editor
      </a>
    </Course>
  );
}

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { tunnelDefinition } from '../../games/tunnel/definition.js';
import { TUNNEL_LEVELS } from '../../games/tunnel/rules/levels.js';
import { MineTunnel } from '../../games/tunnel/rules/mine-tunnel.js';
import { classicCrews, MAX_CREW, MAX_DEPTH, type TunnelSetup } from '../../games/tunnel/rules/setup.js';
import { findLevel, type Level } from '../../puzzle/levels.js';
import { LevelPicker } from '../puzzle/course.js';
import { attempt, LivePar } from '../puzzle/live-par.js';
import { showDialog } from '../ui/dialog.js';
import { Choice, NumberField, SetupForm, TextField, Toggle } from '../ui/fields.js';
import { anySeed } from '../ui/query.js';
import { go } from '../ui/router.js';
import { CrewOrder } from './crew/crew-order.js';
import { linkOf } from './link.js';
import styles from './new-game.module.css';
import { TunnelMiniature } from './scene/index.js';

const SORTS = { classic: 'Classic', deep: 'Deep', custom: 'Your own' };
const CLASSIC: TunnelSetup = { start: 'BBBBOOO', goal: 'OOOBBBB' };

export function NewTunnel({ like }: { like: TunnelSetup }): JSX.Element {
  const crews = classicCrews(like);
  const [form, setForm] = useState(() => ({
    sort: (like.preset ?? (crews ? 'classic' : 'custom')) as keyof typeof SORTS,
    blue: Math.min(MAX_CREW, crews?.blue ?? 4),
    orange: Math.min(MAX_CREW, crews?.orange ?? 3),
    random: like.seed !== undefined && crews !== undefined,
    seed: anySeed(),
    start: like.start,
    goal: like.goal,
    cave: like.cave ?? 1,
  }));
  const { sort, blue, orange, random, seed, start, goal, cave } = form;
  const made = useMemo(() => {
    if (sort === 'custom') return attempt(() => new MineTunnel({ start, goal, cave }));
    return attempt(() => MineTunnel.random({ preset: sort, seed, ...(random ? {} : { blue, orange }) }));
  }, [form]);
  const setup = made.game?.setup;
  // A field that is given these props shows and changes one value of the form.
  const bind = <Key extends keyof typeof form>(key: Key) => ({
    value: form[key],
    onChange: (value: (typeof form)[Key]) => setForm({ ...form, [key]: value }),
  });

  return (
    <SetupForm blocked={!setup} onStart={() => setup && go(linkOf(setup))}>
      <Choice label="Sort" choices={SORTS} {...bind('sort')} />
      {sort === 'classic' && <Toggle label="Random crews" {...bind('random')} />}
      {sort === 'classic' && !random && (
        <div class="row fields">
          <NumberField label="Blue miners" least={1} most={MAX_CREW} {...bind('blue')} />
          <NumberField label="Orange miners" least={1} most={MAX_CREW} {...bind('orange')} />
        </div>
      )}
      {(sort === 'deep' || (sort === 'classic' && random)) && <TextField label="Seed" {...bind('seed')} />}
      {sort === 'custom' && (
        <>
          <TextField label="Start, from the lift: B, O, G or P for each miner" {...bind('start')} />
          <div class="row fields">
            <TextField label="Goal" {...bind('goal')} />
            <NumberField label="The cave holds" least={1} most={MAX_DEPTH} {...bind('cave')} />
          </div>
        </>
      )}
      <div class={styles.preview}>
        {setup && <CrewOrder label="From" miners={setup.start} />}
        {setup && <CrewOrder label="Goal" miners={setup.goal} />}
        <LivePar name="tunnel" of={made} />
      </div>
    </SetupForm>
  );
}

const TunnelThumbnail = ({ level }: Level): JSX.Element => <TunnelMiniature {...findLevel(TUNNEL_LEVELS, level)} />;

export function TunnelCourse(): JSX.Element {
  return (
    <LevelPicker
      definition={tunnelDefinition}
      Thumbnail={TunnelThumbnail}
      onRandom={() => showDialog('New tunnel', <NewTunnel like={CLASSIC} />)}
    />
  );
}

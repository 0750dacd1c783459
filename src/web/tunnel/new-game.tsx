import './new-game.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { tunnelDefinition } from '../../games/tunnel/definition.js';
import { MineTunnel } from '../../games/tunnel/rules/mine-tunnel.js';
import { classicCrews, MAX_CREW, MAX_DEPTH, type TunnelSetup } from '../../games/tunnel/rules/setup.js';
import { Course } from '../puzzle/course.js';
import { attempt, LivePar } from '../puzzle/live-par.js';
import { showDialog } from '../ui/dialog.js';
import { Choice, NumberField, TextField, Toggle } from '../ui/fields.js';
import { anySeed } from '../ui/query.js';
import { go } from '../ui/router.js';
import { SetupForm } from '../ui/setup-form.js';
import { CrewOrder } from './crew/crew-order.js';
import { linkOf } from './link.js';
import { TunnelThumbnail } from './thumbnail.js';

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
  const change = (more: Partial<typeof form>): void => setForm({ ...form, ...more });
  const made = useMemo(
    () =>
      attempt(() =>
        sort === 'custom'
          ? new MineTunnel({ start, goal, cave })
          : MineTunnel.random({ preset: sort, seed, ...(random ? {} : { blue, orange }) }),
      ),
    [form],
  );
  const setup = made.game?.setup;

  return (
    <SetupForm blocked={!setup} onStart={() => setup && go(linkOf(setup))}>
      <Choice label="Sort" value={sort} choices={SORTS} onChange={(sort) => change({ sort })} />
      {sort === 'classic' && <Toggle label="Random crews" value={random} onChange={(random) => change({ random })} />}
      {sort === 'classic' && !random && (
        <div class="row fields">
          <NumberField
            label="Blue miners"
            value={blue}
            least={1}
            most={MAX_CREW}
            onChange={(blue) => change({ blue })}
          />
          <NumberField
            label="Orange miners"
            value={orange}
            least={1}
            most={MAX_CREW}
            onChange={(orange) => change({ orange })}
          />
        </div>
      )}
      {(sort === 'deep' || (sort === 'classic' && random)) && (
        <TextField label="Seed" value={seed} onChange={(seed) => change({ seed })} />
      )}
      {sort === 'custom' && (
        <>
          <TextField
            label="Start, from the lift: B, O, G or P for each miner"
            value={start}
            onChange={(start) => change({ start })}
          />
          <div class="row fields">
            <TextField label="Goal" value={goal} onChange={(goal) => change({ goal })} />
            <NumberField
              label="The cave holds"
              value={cave}
              least={1}
              most={MAX_DEPTH}
              onChange={(cave) => change({ cave })}
            />
          </div>
        </>
      )}
      <div class="preview">
        {setup && <CrewOrder label="From" miners={setup.start} />}
        {setup && <CrewOrder label="Goal" miners={setup.goal} />}
        <LivePar name="tunnel" of={made} />
      </div>
    </SetupForm>
  );
}

export function TunnelCourse(): JSX.Element {
  return (
    <Course
      definition={tunnelDefinition}
      Thumbnail={TunnelThumbnail}
      onRandom={() => showDialog('New tunnel', <NewTunnel like={CLASSIC} />)}
    />
  );
}

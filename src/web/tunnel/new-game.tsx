import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { classicCrews, classicSetup, MAX_CREW, type TunnelSetup } from '../../games/tunnel/setup.js';
import { NumberField } from '../shell/fields.js';
import { go } from '../shell/router.js';
import { SetupForm } from '../shell/setup-form.js';
import { linkOf } from './link.js';

export function NewTunnel({ like }: { like: TunnelSetup }): JSX.Element {
  const [crews, setCrews] = useState(classicCrews(like) ?? { blue: 4, orange: 3 });
  const size = { least: 1, most: MAX_CREW };
  return (
    <SetupForm onStart={() => go(linkOf(classicSetup({ seed: '', ...crews })))}>
      <div class="row fields">
        <NumberField
          label="Blue miners"
          value={crews.blue}
          {...size}
          onChange={(blue) => setCrews({ ...crews, blue })}
        />
        <NumberField
          label="Orange miners"
          value={crews.orange}
          {...size}
          onChange={(orange) => setCrews({ ...crews, orange })}
        />
      </div>
    </SetupForm>
  );
}

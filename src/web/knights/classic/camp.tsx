import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { KnightView } from '../../../games/knights/model/knight.js';
import { partyOf } from '../../../games/knights/model/lookup.js';
import type { KnightsView } from '../../../games/knights/model/rules.js';
import type { Matchup } from '../../../games/knights/odds/estimate.js';
import { Button } from '../../ui/buttons.js';
import { Hearth, toggleCommand } from '../common/party.js';
import { Roster } from '../common/roster.js';
import { MonsterChart, OddsDial, useOdds } from './odds.js';

interface CampProps {
  state: KnightsView;
  matchup: Matchup | undefined;
  primer: string | undefined;
  execute(command: string): void;
}

export function Camp({ state, matchup, primer, execute }: CampProps): JSX.Element {
  // A narrow screen has room for the roster or the chart, and a wide one for both.
  const [charting, setCharting] = useState(false);
  const win = useOdds(matchup);
  const toggle = (knight: KnightView): void => execute(toggleCommand(knight, state));
  return (
    <div class={charting ? 'camp charting' : 'camp'}>
      <section class="muster" aria-label="Roster">
        {primer && state.party.length === 0 && <p class="message hint">{primer}</p>}
        <Roster knights={state.knights} party={state.party} onToggle={toggle} />
      </section>
      <section class="prospects" aria-label="Against each monster" tabIndex={0}>
        <h2>Against each monster</h2>
        <MonsterChart matchup={matchup} />
      </section>
      <section class="departure" aria-label="Party">
        <Hearth party={partyOf(state)} onRemove={toggle} />
        <div class="row ends">
          <p class="chance" role="status">
            <OddsDial win={win} />
            <span>{matchup ? ' to win the first battle' : ' Pick up to four knights'}</span>
          </p>
          <Button
            class="bare square chart-switch"
            icon="chart-bar"
            label="Against each monster"
            pressed={charting}
            onClick={() => setCharting(!charting)}
          />
          <Button class="primary" icon="crossed-swords" off={!matchup} onClick={() => execute('quest')}>
            Set out
          </Button>
        </div>
      </section>
    </div>
  );
}

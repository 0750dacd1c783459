import type { JSX } from 'preact';
import type { KnightView } from '../../../games/knights/model/knight.js';
import type { KnightsMove, KnightsView } from '../../../games/knights/model/rules.js';
import type { Matchup } from '../../../games/knights/odds/estimate.js';
import { Button } from '../../ui/buttons.js';
import { CampLayout } from '../common/camp.js';
import { toggleCommand } from '../common/party.js';
import { MonsterChart, OddsDial } from './odds.js';
import { RosterSearch } from './roster-search.js';

interface CampProps {
  state: KnightsView;
  matchup: Matchup | undefined;
  primer: string | undefined;
  execute(move: KnightsMove): void;
}

export function ClassicCamp({ state, matchup, primer, execute }: CampProps): JSX.Element {
  const toggle = (knight: KnightView): void => execute(toggleCommand(knight, state));
  return (
    <CampLayout
      state={state}
      onRemove={toggle}
      outlook={<MonsterChart matchup={matchup} />}
      outlookTitle="Against each monster"
      outlookButton={{ class: 'bare square', icon: 'chart-bar', label: 'Against each monster' }}
      odds={<OddsDial matchup={matchup} />}
      buttons={
        <Button class="primary" icon="crossed-swords" off={!matchup} onClick={() => execute('quest')}>
          Set out
        </Button>
      }
    >
      {primer && state.party.length === 0 && <p class="message hint">{primer}</p>}
      <RosterSearch knights={state.knights} party={state.party} onToggle={toggle} />
    </CampLayout>
  );
}

import './roads.css';
import type { JSX } from 'preact';
import type { Prospect, RoadView } from '../../../games/knights/model/campaign-view.js';
import { partyOf } from '../../../games/knights/model/lookup.js';
import { Button } from '../../ui/buttons.js';
import { Party } from '../common/party.js';
import { Hoard } from '../scenery/hoard.js';
import { LANDMARKS } from '../scenery/landmarks.js';
import { BackWall } from '../scenery/stage.js';
import { Band } from './band.js';
import { Key } from './keys.js';
import { Chances, type Situation } from './situation.js';

function Road({
  road,
  index,
  prospect,
  keyed,
}: {
  road: RoadView;
  index: number;
  prospect: Prospect | undefined;
  keyed: boolean;
}): JSX.Element {
  const Landmark = LANDMARKS[road.kind];
  return (
    <>
      <BackWall />
      <span class="signpost">
        <span>
          <b>{road.name}</b>
          <span class="quiet">
            {' '}
            {[`Level ${road.level}`, `${road.reward} XP`, road.note].filter(Boolean).join(' · ')}
          </span>
        </span>
        {keyed && <Key name={index + 1} />}
      </span>
      <span class="way">
        <span class="mouth">
          <Landmark />
        </span>
        {road.battles.map((monsters, battle) => (
          <span key={battle} class="leg" style={{ '--depth': battle + 1 }}>
            <Band monsters={monsters} />
            <Chances of={prospect?.battles?.[battle]} />
          </span>
        ))}
        <span class="vault">
          <Hoard />
        </span>
      </span>
    </>
  );
}

/** The day's roads. Pressing one takes it at the crossroads, and scouts it in camp. */
export function RoadMap({
  state,
  campaign,
  forecast,
  onPick,
}: Situation & { onPick(road: RoadView, number: number): void }): JSX.Element {
  return (
    <div class="map">
      {campaign.roads.map((road, index) => (
        <Button key={road.name} class={`road ${road.kind}`} onClick={() => onPick(road, index + 1)}>
          <Road road={road} index={index} keyed={state.status === 'road'} prospect={forecast[`road ${index + 1}`]} />
        </Button>
      ))}
    </div>
  );
}

export function Crossroads(situation: Situation): JSX.Element {
  return (
    <div class="table scrolling crossroads">
      <h2>Which road?</h2>
      <RoadMap {...situation} onPick={(_, number) => situation.execute(`road ${number}`)} />
      <Party party={partyOf(situation.state)} />
    </div>
  );
}

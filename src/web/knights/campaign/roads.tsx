import './band.css';
import './calendar.css';
import './roads.css';
import type { JSX } from 'preact';
import type { CampaignView, Prospect, RoadView } from '../../../games/knights/model/campaign-view.js';
import { partyOf } from '../../../games/knights/model/lookup.js';
import type { MobView } from '../../../games/knights/model/mob.js';
import { describeBand } from '../../../games/knights/text/campaign-wording.js';
import { Icon } from '../../art/icon.js';
import { Button } from '../../ui/buttons.js';
import { showDialog } from '../../ui/dialog.js';
import { Figures, Portrait } from '../common/cards.js';
import { Party } from '../common/party.js';
import { bearingOf } from '../figures/index.js';
import { Hoard } from '../scenery/hoard.js';
import { LANDMARKS } from '../scenery/landmarks.js';
import { BackWall } from '../scenery/stage.js';
import { Key } from './keys.js';
import { Chances, type Situation } from './situation.js';

/** A battle on the map: its monsters, and their health together. The `lord`, if he is among them, is crowned. */
export function Band({ monsters, lord }: { monsters: readonly MobView[]; lord?: MobView }): JSX.Element {
  const [mightiest] = monsters.toSorted((a, b) => b.maxHp - a.maxHp);
  return (
    <span class="band" role="img" aria-label={describeBand(monsters)} title={describeBand(monsters)}>
      <span class="pack">
        {monsters.map((monster, index) => (
          <span
            key={index}
            class={monster === mightiest ? 'mightiest' : ''}
            style={{ '--size': bearingOf(monster).size }}
          >
            <Portrait of={monster} lord={monster === lord} />
          </span>
        ))}
        {monsters.length > 1 && <b class="followers">+{monsters.length - 1}</b>}
      </span>
      <span class="band-health">
        <Icon name="hearts" />
        {monsters.reduce((total, { hp }) => total + hp, 0)}
      </span>
    </span>
  );
}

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

/** Shows every figure of the monsters ahead. */
export function scout(title: string, battles: readonly (readonly MobView[])[]): void {
  showDialog(
    title,
    battles.map((monsters, battle) => (
      <section key={battle} class="scouted">
        {battles.length > 1 && <h3>Battle {battle + 1}</h3>}
        {monsters.map((monster, index) => (
          <p key={index}>
            <Portrait of={monster} />
            <b class="name">{monster.name}</b>
            <Figures of={monster} health />
          </p>
        ))}
      </section>
    )),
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

/** The days gone and the days to come, with the lord at their end. */
export function Calendar({ campaign: { day, days, lord } }: { campaign: CampaignView }): JSX.Element {
  return (
    <Button
      class="bare calendar"
      label={`Day ${Math.min(day, days)} of ${days}. See the lord`}
      onClick={() => scout('The lord and his guards', [lord])}
    >
      {Array.from({ length: days }, (_, index) => (
        <i key={index} data-day={index + 1} class={index + 1 < day ? 'gone' : index + 1 === day ? 'present' : ''} />
      ))}
      {lord[0] && <Portrait of={lord[0]} lord />}
    </Button>
  );
}

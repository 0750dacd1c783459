import { clsx } from 'clsx';
import type { JSX } from 'preact';
import type { RoadView } from '../../../games/knights/model/campaign-view.js';
import { partyOf } from '../../../games/knights/model/rules.js';
import { Button } from '../../ui/buttons.js';
import { PartyPlaces } from '../common/party.js';
import { Hoard, LANDMARKS } from '../scenery/props.js';
import { BackWall } from '../scenery/stage.js';
import { MonsterBand, scout } from './band.js';
import { Chances, campaignColumn, KeyCap, type Situation } from './parts.js';
import styles from './roads.module.css';

/** Shows the day's roads. Pressing a road chooses it at the crossroads, but only shows its monsters in camp. */
export function RoadMap({ state, campaign, forecast, execute }: Situation): JSX.Element {
  const choosing = state.status === 'road';
  const buttonOf = ({ name, kind, level, reward, note, battles }: RoadView, index: number): JSX.Element => (
    <Button
      key={name}
      class={clsx(styles.road, styles[kind])}
      onClick={() => (choosing ? execute(`road ${index + 1}`) : scout(name, battles))}
    >
      <BackWall />
      <span class={styles.signpost}>
        <span>
          <b>{name}</b>
          <span class="quiet"> {[`Level ${level}`, `${reward} XP`, note].filter(Boolean).join(' · ')}</span>
        </span>
        {choosing && <KeyCap name={index + 1} />}
      </span>
      <span class={styles.way}>
        <span class={styles.end} style={{ '--depth': 0 }}>
          {LANDMARKS[kind]()}
        </span>
        {battles.map((monsters, battle) => (
          <span key={battle} class={styles.leg} style={{ '--depth': battle + 1 }}>
            <MonsterBand monsters={monsters} />
            <Chances of={forecast[`road ${index + 1}`]?.battles?.[battle]} class={styles.odds} />
          </span>
        ))}
        <span class={styles.end} style={{ '--depth': 4 }}>
          <Hoard />
        </span>
      </span>
    </Button>
  );
  return <div class={clsx('stack', styles.map)}>{campaign.roads.map(buttonOf)}</div>;
}

/** Shows the lord (the final enemy) and his guards. On the last day, this replaces the map of roads. */
export function LordsLair({ campaign: { lord }, forecast }: Situation): JSX.Element {
  return (
    <Button class={clsx(styles.road, styles.lair)} onClick={() => scout('The lord and his guards', [lord])}>
      <BackWall />
      <MonsterBand monsters={lord.filter(({ hp }) => hp > 0)} lord={lord[0]} />
      <Chances of={forecast.quest} />
    </Button>
  );
}

export function Crossroads(situation: Situation): JSX.Element {
  return (
    <div class={clsx(campaignColumn, styles.crossroads)}>
      <h2>Which road?</h2>
      <RoadMap {...situation} />
      <PartyPlaces class={styles.party} party={partyOf(situation.state)} />
    </div>
  );
}

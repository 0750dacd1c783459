import { clsx } from 'clsx';
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { KnightView } from '../../../games/knights/model/knight.js';
import { type KnightsView, partyOf } from '../../../games/knights/model/rules.js';
import { Button } from '../../ui/buttons.js';
import { Campfire, Tent } from '../scenery/props.js';
import { CaveStage } from '../scenery/stage.js';
import styles from './camp.module.css';
import { PartyPlaces } from './party.js';

interface CampProps {
  state: KnightsView;
  onRemove(knight: KnightView): void;
  children: ComponentChildren;
  /** The outlook is a panel that shows the enemies that the party is likely to meet. */
  outlook: ComponentChildren;
  outlookTitle: string;
  /** A narrow screen has room for either the knights or the outlook. This button switches between them. */
  outlookButton: Omit<ComponentProps<typeof Button>, 'onClick'>;
  odds?: ComponentChildren;
  buttons: ComponentChildren;
}

/** Lays out the camp of a classic game or a campaign. The party stands around a fire. */
export function CampLayout(props: CampProps): JSX.Element {
  const { state, outlookTitle, outlookButton } = props;
  const [looking, setLooking] = useState(false);
  return (
    <div class={clsx(styles.camp, state.campaign && styles.campaign, looking && styles.looking)}>
      <section class={styles.muster} aria-label={state.campaign ? 'Company' : 'Roster'}>
        {props.children}
      </section>
      <section
        class={clsx('scrolling', styles.outlook)}
        aria-label={outlookTitle}
        tabIndex={state.campaign ? undefined : 0}
      >
        <h2>{outlookTitle}</h2>
        {props.outlook}
      </section>
      <section class={clsx('stack', styles.departure)} aria-label="Party">
        <CaveStage class={styles.hearth}>
          <Tent class={styles.tent} />
          <PartyPlaces class={styles.party} party={partyOf(state)} onRemove={props.onRemove}>
            <Campfire class={styles.fire} />
          </PartyPlaces>
          <Tent class={styles.tent} />
        </CaveStage>
        <div class={clsx('row', styles.buttons)}>
          {props.odds}
          <Button
            {...outlookButton}
            class={clsx(outlookButton.class, styles.outlookSwitch)}
            pressed={looking}
            onClick={() => setLooking(!looking)}
          />
          {props.buttons}
        </div>
      </section>
    </div>
  );
}

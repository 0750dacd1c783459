import type { JSX } from 'preact';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import type { KnightsView } from '../../../games/knights/model/rules.js';
import { describeEvent } from '../../../games/knights/text/wording.js';
import { IconButton } from '../../ui/buttons.js';
import { showDialog } from '../../ui/dialog.js';
import styles from './log.module.css';

interface LogProps {
  events: readonly KnightsEvent[];
  state: KnightsView;
}

export function EventLines({ events, state }: LogProps): JSX.Element[] {
  return events.map((event, index) => (
    <p key={index} class={styles.line} data-event={event.type}>
      {describeEvent(event, state)}
    </p>
  ));
}

export function RollsButton({ events, state }: LogProps): JSX.Element {
  const rolls = (): void =>
    showDialog(
      'Every roll',
      <div class={styles.rolls} role="log" aria-label="Rolls" tabIndex={0}>
        <EventLines events={events} state={state} />
      </div>,
    );
  return <IconButton icon="scroll-text" label="Every roll" off={events.length === 0} onClick={rolls} />;
}

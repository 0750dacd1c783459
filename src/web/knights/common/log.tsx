import type { JSX } from 'preact';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import type { KnightsView } from '../../../games/knights/model/rules.js';
import { describeEvent } from '../../../games/knights/text/wording.js';
import { IconButton } from '../../ui/buttons.js';
import { showDialog } from '../../ui/dialog.js';

interface LogProps {
  events: readonly KnightsEvent[];
  state: KnightsView;
}

export function Lines({ events, state }: LogProps): JSX.Element {
  return (
    <>
      {events.map((event, index) => (
        <p key={index} class={`told-${event.type}`}>
          {describeEvent(event, state)}
        </p>
      ))}
    </>
  );
}

/** The story of a battle, without its single attacks. */
export function Log({ events, state }: LogProps): JSX.Element {
  return (
    <div class="log" role="log" aria-label="Battle log" tabIndex={0}>
      <div>
        <Lines events={events.filter(({ type }) => type !== 'attack' && type !== 'fortune')} state={state} />
      </div>
    </div>
  );
}

export function RollsButton({ events, state }: LogProps): JSX.Element {
  const rolls = (): void =>
    showDialog(
      'Every roll',
      <div class="log rolls" role="log" aria-label="Rolls" tabIndex={0}>
        <Lines events={events} state={state} />
      </div>,
    );
  return <IconButton icon="scroll-text" label="Every roll" off={events.length === 0} onClick={rolls} />;
}

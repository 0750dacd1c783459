import type { JSX } from 'preact';
import { signed } from '../../../core/text/format.js';
import type { AttackEvent } from '../../../games/knights/model/events.js';

/** The D20 of one attack: it tumbles during the swing, and shows its roll as the blow lands. */
export function Roll({ attack, landed }: { attack: AttackEvent; landed: boolean | undefined }): JSX.Element {
  const outcome = attack.damage > 0 ? 'hit' : 'miss';
  return (
    <p class="roll" aria-hidden="true">
      <span>Round {attack.round}</span>
      <b class={`d20 ${landed ? outcome : 'tumbling'}`}>
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <path class="solid" d="M50 4 90 27V73L50 96 10 73V27Z" />
          <path fill="var(--white)" opacity=".3" d="M50 4V17L18 70 10 73V27Z" />
          <path fill="var(--ink)" opacity=".28" d="M90 27V73L50 96 18 70H82L50 17Z" />
          <path class="edges" d="M50 4V17L18 70H82L50 17 10 27 18 70 50 96 82 70 90 27 50 17M10 73 18 70M90 73 82 70" />
        </svg>
        <span>{landed && attack.roll}</span>
      </b>
      <span>
        {signed(attack.modifier)} vs {attack.armor}
      </span>
    </p>
  );
}

import type { JSX } from 'preact';
import type { Guard } from '../../core/guard.js';
import { closeDialog, showDialog } from './dialog.js';
import { FreshButton } from './fresh-button.js';

/** Shows the guard's question, if one is waiting. A dialog is in view wherever the page has been scrolled to. */
export function showQuestion(guard: Guard<unknown>): void {
  const { question } = guard;
  if (question) showDialog(`${question.action}?`, <Answers {...question} onYes={() => guard.confirm()} />);
}

function Answers({ price, action, onYes }: { price: string; action: string; onYes(): void }): JSX.Element {
  const yes = (): void => {
    closeDialog();
    onYes();
  };
  return (
    <div class="stack">
      <p id="price">{price}</p>
      <div class="row">
        <FreshButton onClick={closeDialog}>Not now</FreshButton>
        <FreshButton class="primary" autofocus aria-describedby="price" onClick={yes}>
          {action}
        </FreshButton>
      </div>
    </div>
  );
}

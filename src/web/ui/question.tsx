import type { JSX } from 'preact';
import type { Question } from '../../core/controller.js';
import { closeDialog, showDialog } from './dialog.js';
import { FreshButton } from './fresh-button.js';

/** Asks a controller's question in a dialog, which is in view wherever the page has been scrolled to. */
export function showQuestion(question: Question, onYes: () => void): void {
  showDialog(`${question.action}?`, <Answers {...question} onYes={onYes} />);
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

import { type Signal, signal } from '@preact/signals';
import type { Controller, PlayState, Question } from '../../core/controller.js';
import type { EventOf, Game, ViewOf } from '../../core/game.js';
import { FreshButton } from './buttons.js';
import { closeDialog, showDialog } from './dialog.js';
import { playSound, type Sound } from './sound.js';

export interface Message {
  readonly text: string;
  readonly tone: 'plain' | 'refusal' | 'hint';
}

/**
 * Connects any game's controller to the browser. It keeps the state in a signal, so a component that reads `state` is
 * drawn again after each change. It also shows questions in a dialog, and gives each reply a message and a sound.
 */
export class ControllerModel<G extends Game, Added extends object = object> {
  readonly message: Signal<Message | undefined> = signal();
  readonly #state: Signal<PlayState<G> & Added>;

  constructor(controller: Controller<G, Added>, soundOf: (events: readonly EventOf<G>[]) => Sound | undefined) {
    this.#state = signal(controller.state);
    controller.subscribe(({ question }, before) => {
      this.#state.value = controller.state;
      if (question && question !== before.question) showQuestion(question, () => controller.confirm());
    });
    controller.onReply(({ ok, message, events }) => {
      this.say(message, ok ? 'plain' : 'refusal');
      const sound = ok ? soundOf(events) : 'refuse';
      if (sound) playSound(sound);
    });
  }

  get state(): PlayState<G> & Added {
    return this.#state.value;
  }

  get view(): ViewOf<G> {
    return this.state.view;
  }

  say(text: string, tone: Message['tone'] = 'plain'): void {
    this.message.value = { text, tone };
  }
}

/** Asks a controller's question in a dialog, which is in view wherever the page has been scrolled to. */
function showQuestion({ price, action }: Question, onYes: () => void): void {
  const yes = (): void => {
    closeDialog();
    onYes();
  };
  showDialog(
    `${action}?`,
    <div class="stack">
      <p id="price">{price}</p>
      <div class="row">
        <FreshButton onClick={closeDialog}>Not now</FreshButton>
        <FreshButton class="primary" autofocus aria-describedby="price" onClick={yes}>
          {action}
        </FreshButton>
      </div>
    </div>,
  );
}

import { type Signal, signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Controller, PlayState, Question } from '../../core/controller.js';
import type { EventOf, Game, MoveOf, ViewOf } from '../../core/game.js';
import { FreshButton } from './buttons.js';
import { closeDialog, showDialog } from './dialog.js';
import { playSound, type Sound } from './sound.js';

export const STRIDE_MS = 85;

export interface Message {
  readonly text: string;
  readonly tone: 'plain' | 'refusal' | 'hint';
}

/** A model needs only this much of a controller, so a copy may stand in for a controller that is in a worker. */
export type Door<G extends Game, Added extends object = object> = Pick<
  Controller<G, Added>,
  'state' | 'subscribe' | 'onReply'
> &
  Partial<Pick<Controller<G, Added>, 'confirm' | 'dropQuestion'>>;

/**
 * Connects any game's controller to the browser. It keeps the state in a signal, so a component that reads `state` is
 * drawn again after each change. It also shows questions in a dialog, and gives each reply a message and a sound.
 */
export class ControllerModel<G extends Game, Added extends object = object> {
  readonly message: Signal<Message | undefined> = signal();
  readonly #state: Signal<PlayState<G> & Added>;
  #stride: ReturnType<typeof setTimeout> | undefined;

  /** `illustrate` may draw something under the price of a question. */
  constructor(
    controller: Door<G, Added>,
    soundOf: (events: readonly EventOf<G>[]) => Sound | undefined,
    illustrate?: () => ComponentChildren,
  ) {
    this.#state = signal(controller.state);
    controller.subscribe(({ question }, before) => {
      this.#state.value = controller.state;
      if (question && question !== before.question) showQuestion(question, controller, illustrate?.());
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

  /** Makes the moves slowly enough to be seen. The walk ends if `step` returns false, or if another move is made. */
  walk(moves: readonly MoveOf<G>[], step: (move: MoveOf<G>, index: number) => boolean, index = 0): void {
    const move = moves[index];
    if (!move || !step(move, index)) return;
    const { view } = this;
    this.#stride = setTimeout(() => view === this.view && this.walk(moves, step, index + 1), STRIDE_MS);
  }

  halt(): void {
    clearTimeout(this.#stride);
  }
}

/** Asks the player to confirm a move. It uses a dialog, which is visible however far the page is scrolled. */
function showQuestion<G extends Game, Added extends object>(
  question: Question,
  controller: Door<G, Added>,
  picture: ComponentChildren,
): void {
  const { price, action } = question;
  const yes = (): void => {
    closeDialog();
    controller.confirm?.();
  };
  // Cancel the question when the dialog closes in any way. Preact calls a `ref` with null when its element is removed.
  const dropOnClose = (element: HTMLElement | null): void => {
    if (!element && controller.state.question === question) controller.dropQuestion?.();
  };
  showDialog(
    `${action}?`,
    <div class="stack" ref={dropOnClose}>
      <p id="price">{price}</p>
      {picture}
      <div class="row">
        <FreshButton onClick={closeDialog}>Not now</FreshButton>
        <FreshButton class="primary" autofocus aria-describedby="price" onClick={yes}>
          {action}
        </FreshButton>
      </div>
    </div>,
  );
}

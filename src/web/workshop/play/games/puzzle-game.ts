import { type Signal, signal } from '@preact/signals';
import type { PlayState } from '../../../../core/controller.js';
import type { StudentReply } from '../../../../workshop/play/controller.js';
import type { StudentPuzzle } from '../../../../workshop/play/puzzle.js';
import { ControllerModel, type Door } from '../../../ui/controller-model.js';
import type { Sound } from '../../../ui/sound.js';
import { RemoteGame } from './game.js';

type State = PlayState<StudentPuzzle>;

/** Any other event sounds like a step. */
const SOUNDS: Readonly<Record<string, Sound>> = {
  cleared: 'dig',
  marked: 'jump',
  teleported: 'jump',
  fell: 'fall',
  entered: 'card',
  emerged: 'card',
  won: 'win',
};

/** The controller of a student's puzzle is in the worker. This class copies its states to a `ControllerModel`. */
export class PuzzleGame extends RemoteGame {
  /** This is undefined until the student's classes have started the game. */
  readonly model: Signal<ControllerModel<StudentPuzzle> | undefined> = signal();
  #door: CopiedController | undefined;
  #played: readonly string[] = this.kept('moves');

  get hasBegun(): boolean {
    return this.model.value !== undefined;
  }

  get canUndo(): boolean {
    return this.model.value?.state.canUndo ?? false;
  }

  /** `look` brings the game up to date. Its description is not wanted here, so only a refusal is published. */
  reload(): Promise<unknown> {
    return this.run('look', { isQuiet: true });
  }

  rewind(how: 'undo' | 'restart'): Promise<unknown> {
    return this.run(how);
  }

  /** Sends a move or a command. Resolves to the reply, or to undefined if the worker was lost. */
  run(line: string, { isQuiet = false } = {}): Promise<StudentReply | undefined> {
    return this.inTurn(async () => {
      const { reply, game } = (await this.ask(this.#played, (table, request) => table.command(request, line))) ?? {};
      if (!reply) return undefined;
      const { code, message, place, printed } = reply;
      const isFault = code === 'fault';
      this.aftermath.value = { printed, place, fault: isFault ? message : undefined };
      if (!game) return reply;
      this.#played = game.played;
      this.keep('moves', game.played);
      this.#door ??= new CopiedController(game.state);
      this.model.value ??= new ControllerModel(this.#door, (events) => {
        const last = events.at(-1);
        return last && (SOUNDS[last.type] ?? 'step');
      });
      this.#door.copy({ ...game.state, reply: isFault || (isQuiet && reply.ok) ? undefined : reply });
      if (isFault) this.model.value.say('');
      return reply;
    });
  }
}

class CopiedController implements Door<StudentPuzzle> {
  readonly #listeners = new Set<(state: State, before: State) => void>();

  constructor(public state: State) {}

  copy(state: State): void {
    const before = this.state;
    this.state = state;
    for (const listener of this.#listeners) listener(state, before);
  }

  subscribe(listener: (state: State, before: State) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  onReply(listener: (reply: StudentReply) => void): () => void {
    return this.subscribe(({ reply }) => reply && listener(reply));
  }
}

import { type Signal, signal } from '@preact/signals';
import type { Remote } from 'comlink';
import type { Asides } from '../../../../workshop/play/replayer.js';
import type { Choice } from '../../../../workshop/playing.js';
import { keepForTab, keptForTab } from '../../../ui/local.js';
import type { Work } from '../../work/work.js';
import type { Request, Table } from '../../worker/table.js';
import type { WorkerThread } from '../../worker/thread.js';

/** This is what the student's code printed, and how it failed, during the latest command. */
export interface Aftermath extends Asides {
  readonly fault?: string;
}

export interface Seat {
  readonly thread: WorkerThread<'play'>;
  readonly work: Pick<Work, 'files'>;
  readonly choice: Choice;
  /** If this is given, the tab keeps what was played under this key, so that a reload loses nothing. */
  readonly key?: string;
}

/** A game that the worker plays for the page. The page keeps the list of what was played, so the worker may be lost. */
export abstract class RemoteGame {
  readonly aftermath: Signal<Aftermath> = signal({});
  #latest: Promise<unknown> = Promise.resolve();
  /** This counts the times that the worker was lost. */
  #losses = 0;

  constructor(private readonly seat: Seat) {}

  abstract readonly hasBegun: boolean;
  abstract readonly canUndo: boolean;
  /** Starts the game, or plays it again with the student's newest files. */
  abstract reload(): Promise<unknown>;
  abstract rewind(how: 'undo' | 'restart'): Promise<unknown>;

  /** Returns the list that `keep` stored for this same game. */
  protected kept<Item>(list: string): readonly Item[] {
    const { key, choice } = this.seat;
    return (key && keptForTab<{ items: Item[] }>(`${key}/${list}`, JSON.stringify(choice)).items) || [];
  }

  protected keep(list: string, items: readonly unknown[]): void {
    const { key, choice } = this.seat;
    if (key) keepForTab(`${key}/${list}`, JSON.stringify(choice), { items });
  }

  /** Runs `act` after all earlier commands. If the worker is lost, the commands that were waiting are dropped. */
  protected inTurn<Result>(act: () => Promise<Result>): Promise<Result | undefined> {
    const losses = this.#losses;
    const result = this.#latest.then(() => (losses === this.#losses ? act() : undefined));
    this.#latest = result;
    return result;
  }

  protected async ask<Answer>(
    played: readonly string[],
    question: (table: Remote<Table>, request: Request) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const { thread, work, choice } = this.seat;
    const answer = await thread.ask((table) => question(table, { files: work.files.peek(), choice, played }));
    if (answer === undefined) {
      this.#losses++;
      this.aftermath.value = { fault: thread.trouble.peek() };
    }
    return answer;
  }
}

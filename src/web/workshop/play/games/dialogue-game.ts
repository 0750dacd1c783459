import { type Signal, signal } from '@preact/signals';
import type { Turn } from '../../../../workshop/play/dialogue.js';
import { RemoteGame } from './game.js';

interface Sent {
  readonly line: string;
  /** A screen sent this line only to learn what to draw. An undo takes it back together with the line before it. */
  readonly isLookUp?: boolean;
}

/** An exchange is one line with its answer. The first exchange is the opening, and has an empty line. */
export type Exchange = Sent & Turn;

const sentIn = (exchanges: readonly Exchange[]): Sent[] =>
  exchanges.slice(1).map(({ line, isLookUp }) => ({ line, isLookUp }));

/** A game of typed lines, which go to the student's own menu or controller. */
export class DialogueGame extends RemoteGame {
  readonly exchanges: Signal<readonly Exchange[]> = signal([]);

  get hasBegun(): boolean {
    return this.exchanges.value.length > 0;
  }

  get canUndo(): boolean {
    return this.exchanges.value.slice(1).some(({ isLookUp }) => !isLookUp);
  }

  get isOver(): boolean {
    return this.exchanges.value.at(-1)?.goesOn === false;
  }

  reload(): Promise<unknown> {
    return this.#play((sent) => sent);
  }

  rewind(how: 'undo' | 'restart'): Promise<unknown> {
    const lastOwn = (sent: readonly Sent[]): number => sent.findLastIndex(({ isLookUp }) => !isLookUp);
    return this.#play((sent) => sent.slice(0, how === 'undo' ? Math.max(0, lastOwn(sent)) : 0), { mustShrink: true });
  }

  send(line: string, { isLookUp = false } = {}): Promise<unknown> {
    // A screen may ask again while its first look-up is still on the way.
    const isNeedless = (sent: readonly Sent[]): boolean => this.isOver || (isLookUp && sent.at(-1)?.line === line);
    return this.#play((sent) => (isNeedless(sent) ? undefined : [...sent, { line, isLookUp }]));
  }

  /**
   * Changes the list of lines, unless `change` returns undefined. After a fault the game stays as it was, but undo and
   * restart work even then.
   */
  #play(change: (sent: readonly Sent[]) => readonly Sent[] | undefined, { mustShrink = false } = {}): Promise<unknown> {
    return this.inTurn(async () => {
      const old = this.exchanges.peek();
      const sent = change(old.length > 0 ? sentIn(old) : this.kept('lines'));
      if (!sent) return;
      if (mustShrink) this.exchanges.value = old.slice(0, sent.length + 1);
      const lines = sent.map(({ line }) => line);
      const answer = await this.ask(lines, (table, request) => table.talk(request));
      if (!answer) return;
      const { kept, turns } = answer;
      const { fault, place, printed = [] } = turns.at(-1) ?? {};
      // A look-up must not wipe out what the player's own line printed.
      const earlier = (kept > 0 && sent.at(-1)?.isLookUp && this.aftermath.peek().printed) || [];
      this.aftermath.value = { fault, place, printed: [...earlier, ...printed] };
      if (fault) return;
      const fresh = turns.map((turn, index) => ({ line: '', ...sent[kept + index - 1], ...turn }));
      this.exchanges.value = [...old.slice(0, kept), ...fresh];
      this.keep('lines', sentIn(this.exchanges.peek()));
    });
  }
}

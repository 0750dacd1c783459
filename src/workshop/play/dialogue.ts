import * as v from 'valibot';
import { catchInputError } from '../../core/errors.js';
import { guardCell } from '../../core/text/csv.js';
import { splitLines } from '../../core/text/format.js';
import type { Opening, Play } from '../playing.js';
import { tamed } from '../sandbox/mishap.js';
import { type Asides, type Call, CODE_CHANGED, type Replayer } from './replayer.js';

const MOST_LINES = 5000;
const LONGEST_LINE = 500;

/** This is what the student's classes did with one typed line. */
export interface Turn extends Asides {
  /** His classes printed these lines for the player. They are safe to show. */
  readonly lines: readonly string[];
  readonly goesOn: boolean;
  /** His classes asked to save this text. A spreadsheet can open it safely. */
  readonly stored?: string;
  /** This is present if it has passed the assignment's schema `told`. */
  readonly told?: unknown;
  /** If his code failed, this says where and why. The game is then as it was before the line. */
  readonly fault?: string;
  /** This says so if his files have changed, because the earlier lines may then have had other results. */
  readonly note?: string;
}

function safeLines(texts: string[]): string[] {
  const lines = texts.flatMap((text) => splitLines(text, MOST_LINES + 1));
  const cut = lines.length > MOST_LINES ? ['(More was printed, and is not shown.)'] : [];
  return [...lines.slice(0, MOST_LINES).map((line) => tamed(line, LONGEST_LINE)), ...cut];
}

/** The text may come from a stranger's code, so no cell may be a formula. A number and a lone "-" stay as they are. */
function safeCells(text: string): string {
  return text.replace(/[^,;"\t\r\n\ufeff]+/g, (cell) => (/^[+-]?\d*$/.test(cell) ? cell : guardCell(cell)));
}

/** Passes typed lines to the student's own menu or controller. If his files change, the lines are replayed first. */
export class Dialogue {
  readonly #schema: v.GenericSchema<unknown, Turn>;
  #calls: readonly Call[] = [];
  #edition: number | undefined;

  constructor(
    private readonly replayer: Replayer,
    { dialogue }: Play,
    private readonly opening: Opening,
  ) {
    this.#schema = v.object({
      lines: v.pipe(v.array(v.string()), v.transform(safeLines)),
      goesOn: v.optional(v.boolean(), true),
      stored: v.optional(v.pipe(v.string(), v.transform(safeCells))),
      told: v.fallback(v.optional(dialogue?.told ?? v.never()), undefined),
    });
  }

  /** Starts the game. Don't call `send` until this has answered without a fault. */
  open(): Promise<Turn> {
    return this.#take(['open', ...this.opening.values]);
  }

  send(line: string): Promise<Turn> {
    return this.#take(['send', line]);
  }

  async #take(call: Call): Promise<Turn> {
    await this.replayer.refresh();
    const turn = catchInputError(
      () => {
        const calls = call[0] === 'open' ? [call] : [...this.#calls, call];
        const answer = this.replayer.run(this.opening.seed, calls, this.#schema);
        const isChanged = calls.length > 1 && this.#edition !== this.replayer.edition;
        this.#calls = calls;
        this.#edition = this.replayer.edition;
        return isChanged ? { ...answer, note: CODE_CHANGED } : answer;
      },
      ({ message }): Turn => ({ lines: [], goesOn: true, fault: message }),
    );
    return { ...turn, ...this.replayer.takeAsides() };
  }
}

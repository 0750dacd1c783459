import { wrap } from '../../core/text/layout.js';
import type { ExpeditionController, Reply } from '../../expedition/controller.js';
import { FLOOR_RULES } from '../../expedition/floor/terrain.js';
import type { ExpeditionView } from '../../expedition/model/view.js';
import { Sheets } from '../../expedition/text/sheets.js';
import { legendOfFloor, RULES } from '../../expedition/text/wording.js';
import { paint } from '../io/output.js';

const WIDTH = 79;

const PROMPTS = {
  muster: 'Take the knights by their numbers, from the front, as in "take 2 1". Type help for the rules.',
  floor: 'Step (AE, M SSE), walk (M to 4 7, go X, go stair), or help.',
  tunnel: 'left, right, enter, leave; "odds 2143" weighs an order, and "follow 2143" takes it.',
  fortune: 'Give a card to a knight, as in "give 2 1", or pass.',
  trait: 'Teach a trait to a knight, as in "teach 2 1".',
  lord: 'Type fight, or undo.',
  won: 'Type next for a harder lord, new or quit.',
  lost: 'Type new or quit.',
};

/** A descent, one typed line at a time. After a step it repeats only what has changed. */
export class LineView {
  readonly #controller: ExpeditionController;
  readonly #write: (text: string) => void;
  #shown: ExpeditionView | undefined;
  #blocks: readonly string[] = [];

  constructor(controller: ExpeditionController, write: (text: string) => void) {
    this.#controller = controller;
    this.#write = write;
  }

  readonly show = ({ ok, message }: Reply): void => {
    const { view } = this.#controller;
    const parts = [ok ? message : paint('bad', message), ...(this.#shown ? [] : [RULES[0]])];
    if (view !== this.#shown) {
      const blocks = this.#compose(view).map((lines) => lines.join('\n'));
      const sameStage = view.status === this.#shown?.status && view.floor === this.#shown.floor;
      parts.push(
        ...blocks.filter((block) => block && !(sameStage && this.#blocks.includes(block))).map((block) => `\n${block}`),
      );
      [this.#shown, this.#blocks] = [view, blocks];
    }
    this.#write(`${parts.join('\n')}\n`);
  };

  #compose(view: ExpeditionView): string[][] {
    const controller = this.#controller;
    const sheets = new Sheets(controller.book, paint, false);
    const { status, file, board, choice } = view;
    const prompt = [PROMPTS[status === 'choice' ? (choice?.type ?? 'lord') : status]];
    if (controller.isOver) return [sheets.ending(view, WIDTH), [controller.share ?? ''], prompt];
    const forecasts = status === 'muster' ? {} : controller.forecast();
    const lord = !board || status === 'muster' ? sheets.lord(view, file, forecasts, WIDTH) : [];
    const ahead = [
      drawBoard(view),
      legend(view),
      [...sheets.lairs(view, file, forecasts, WIDTH), ...sheets.chest(view, WIDTH)],
      board ? sheets.lordsOdds(forecasts, WIDTH) : [],
      lord,
    ];
    if (status === 'muster') return [...ahead, sheets.muster(view, 2 * WIDTH), prompt];
    const company = [sheets.file(view, 2 * WIDTH), [paint('title', sheets.standing(view))]];
    if (status === 'choice' && board) return [...company, sheets.choice(view), prompt];
    return [...ahead, ...company, sheets.tunnel(view), view.tunnel ? sheets.orders(view, WIDTH) : [], prompt];
  }
}

function drawBoard({ board = [] }: ExpeditionView): string[] {
  const rows = board.map((signs, row) => {
    const caves = [...signs].map((sign) => paint(FLOOR_RULES.findSign(sign)?.tone ?? 'quiet', sign.padStart(3)));
    return `${paint('quiet', ` ${row + 1}`)}${caves.join('')}`;
  });
  return rows.length > 0 ? [paint('quiet', `  ${board.map((_, column) => `  ${column + 1}`).join('')}`), ...rows] : [];
}

function legend({ board, terrain }: ExpeditionView): string[] {
  if (!board || !terrain) return [];
  const signs = legendOfFloor({ board, terrain });
  return wrap(signs.map(({ sign, name }) => `${sign}\u00a0${name}`).join(', '), WIDTH).map((line) =>
    line.replaceAll('\u00a0', ' '),
  );
}

import { wrap } from '../../core/text/layout.js';
import type { ExpeditionController } from '../../expedition/controller.js';
import { FLOOR_RULES } from '../../expedition/floor/terrain.js';
import type { ExpeditionView } from '../../expedition/model/view.js';
import { GOAL } from '../../expedition/text/rules.js';
import { Sheets } from '../../expedition/text/sheets.js';
import { legendOfFloor } from '../../expedition/text/wording.js';
import { paint, write } from '../io/output.js';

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

/** Prints each reply in line mode. After a step, it repeats only the blocks of text that have changed. */
export function showLines(controller: ExpeditionController): void {
  let shown: ExpeditionView | undefined;
  let shownBlocks: readonly string[] = [];
  controller.onReply(({ ok, message }) => {
    const { view } = controller.state;
    write(`${ok ? message : paint('bad', message)}\n${shown ? '' : `${GOAL}\n`}`);
    if (view === shown) return;
    const blocks = blocksOf(controller).map((lines) => lines.join('\n'));
    const isSameStage = view.status === shown?.status && view.floor === shown.floor;
    const news = blocks.filter((block) => block && !(isSameStage && shownBlocks.includes(block)));
    write(news.map((block) => `\n${block}\n`).join(''));
    [shown, shownBlocks] = [view, blocks];
  });
}

function blocksOf(controller: ExpeditionController): string[][] {
  const { view } = controller.state;
  const sheets = new Sheets(controller.book, paint, false);
  const { status, file, board, choice } = view;
  const prompt = [PROMPTS[status === 'choice' ? (choice?.type ?? 'lord') : status]];
  if (controller.isOver) return [sheets.ending(view, WIDTH), [controller.share ?? ''], prompt];
  const company = [sheets.line(view, 2 * WIDTH), [paint('title', sheets.standing(view))]];
  if (status === 'choice' && board) return [...company, sheets.choice(view), prompt];
  const forecasts = status === 'muster' ? {} : controller.forecast();
  const ahead = [
    drawBoard(view),
    legend(view),
    [...sheets.lairs(view, file, forecasts, WIDTH), ...sheets.chest(view, WIDTH)],
    board ? sheets.lordsOdds(forecasts, WIDTH) : [],
    !board || status === 'muster' ? sheets.lord(view, file, forecasts, WIDTH) : [],
  ];
  if (status === 'muster') return [...ahead, sheets.muster(view, 2 * WIDTH), prompt];
  return [...ahead, ...company, sheets.tunnel(view), view.tunnel ? sheets.orders(view, WIDTH) : [], prompt];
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
  // A no-break space keeps each map symbol on the same line as its name when the text is wrapped.
  const signs = legendOfFloor({ board, terrain }).map(({ sign, name }) => `${sign}\u00a0${name}`);
  return wrap(signs.join(', '), WIDTH).map((line) => line.replaceAll('\u00a0', ' '));
}

import { wrap } from '../../core/text/layout.js';
import type { ExpeditionController } from '../../expedition/controller.js';
import { FLOOR_RULES } from '../../expedition/floor/terrain.js';
import type { ExpeditionView } from '../../expedition/model/view.js';
import { drawRounds } from '../../expedition/text/rounds.js';
import { Sheets } from '../../expedition/text/sheets.js';
import { legendOfFloor } from '../../expedition/text/wording.js';
import { paint, write, writeLines } from '../io/output.js';
import { endingOf } from './review.js';
import { battlesOf, goalLines, trickLines } from './stage.js';

const WIDTH = 79;

const PROMPTS = {
  muster: 'Type their numbers, as in "take 2 1". Type look for the floor, or help.',
  floor: 'Make a trip (go X), step (AE, M SSE), or type hint or help.',
  tunnel: 'Type keep, or choose an order to walk to, as in "order 2143".',
  walk: 'Type left, right, enter, leave or hint. "follow" and the order pays the miner.',
  fortune: 'Type the card and the knight, as in "give 2 1", or pass.',
  trait: 'Type the trait and the knight, as in "teach 2 1", or pass.',
  lord: 'Type fight, or undo.',
  won: 'Type next for the next rung, new or quit.',
  lost: 'Type new or quit.',
};

/** Prints each reply in line mode. After a step, it repeats only the blocks of text that have changed. */
export function showLines(controller: ExpeditionController): void {
  let shown: ExpeditionView | undefined;
  let shownAim: string | undefined;
  let shownBlocks: readonly string[] = [];
  controller.onReply(({ ok, message, events }) => {
    const { view, aim } = controller.state;
    const rounds = drawRounds(events, view.file);
    if (rounds.length > 0) writeLines(rounds);
    write(`${ok ? message : paint('bad', message)}\n`);
    if (view === shown && aim === shownAim) return;
    const blocks = blocksOf(controller).map((lines) => lines.join('\n'));
    const isSameStage =
      view.status === shown?.status && view.floor === shown.floor && view.choice?.type === shown.choice?.type;
    const news = blocks.filter((block) => block && !(isSameStage && shownBlocks.includes(block)));
    write(news.map((block) => `\n${block}\n`).join(''));
    [shown, shownAim, shownBlocks] = [view, aim, blocks];
  });
}

function blocksOf(controller: ExpeditionController): string[][] {
  const { view, aim } = controller.state;
  const sheets = new Sheets(controller.book, paint, false);
  const { status, file, board, choice } = view;
  const prompt = PROMPTS[status === 'choice' ? (choice?.type ?? 'lord') : aim ? 'walk' : status];
  if (controller.isOver) return [endingOf(view, controller.account, WIDTH), [controller.share ?? ''], [prompt]];
  const goal = [...goalLines(view, aim, WIDTH), prompt];
  const links = sheets.links(view, WIDTH, aim);
  if (status === 'muster') {
    const ahead = [...sheets.lord(view, WIDTH), ...sheets.rung(view, WIDTH), ...sheets.chest(view, WIDTH)];
    return [ahead, sheets.muster(view, WIDTH), links, goal];
  }
  const standing = [paint('title', sheets.standing(view))];
  const company = sheets.line(view, 2 * WIDTH, battlesOf(controller), aim);
  if (choice?.type === 'lord') return [sheets.hall(view, file, controller.forecast(), WIDTH), company, links, goal];
  const prospect = sheets.prospect(view, controller.prospect, WIDTH);
  if (choice)
    return [
      company,
      links,
      [...sheets.lord(view, WIDTH), ...prospect],
      sheets.choice(view, controller.gains, WIDTH),
      standing,
      goal,
    ];
  if (view.tunnel) {
    const ahead = board
      ? [...sheets.warning(view, WIDTH), ...sheets.lairs(view, file, {}, WIDTH)]
      : sheets.lord(view, WIDTH);
    const orders = aim ? [] : sheets.orders(controller.goodOrders, () => '');
    return [ahead, company, links, sheets.tunnel(view, aim), orders, standing, goal];
  }
  const trips = sheets.trips(view, controller.trips, (trip) => paint('gold', `go ${trip.goal}`));
  const prizes = [...sheets.chest(view, WIDTH), ...trickLines(view, WIDTH)];
  return [drawBoard(view), legend(view), prizes, company, trips, prospect, standing, goal];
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

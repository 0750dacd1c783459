import {
  type LegendEntry,
  type PaperPicture,
  type Printer,
  ROOM,
  svgShapes,
  svgText,
  svgUse,
} from '../../../puzzle/print/printer.js';
import { placeName } from '../rules/directions.js';
import type { CavesGame, CavesView } from '../rules/game.js';
import type { CavesMod } from '../rules/mod.js';
import { Ruleset } from '../rules/ruleset.js';
import { isBuiltIn, TERRAIN } from '../rules/terrain.js';
import { CAVE, memberPicture, signPicture, TERRAIN_PICTURES } from './pictures.js';

/** The margin holds the numbers of the rows and columns. */
const MARGIN = 14;
/**
 * These sizes are in millimetres. The heights let four small boards, or the largest board, share a page with the rules.
 */
const [LARGEST_CAVE, SMALLEST_PAIRED_CAVE, LEGEND_CAVE] = [10, 5.2, 6];
const [PAIRED_HEIGHT, FULL_HEIGHT] = [68, 157];

export function cavesPrinter(mod?: CavesMod): Printer<CavesGame> {
  const rules = Ruleset.of(mod);
  return {
    shapes: svgShapes(Object.fromEntries(rules.signs.map(({ sign }) => shapeOf(sign, rules)))),
    rules: [
      TERRAIN.treasure.rule,
      'A move is one step by one member: north (up), south, east or west. A cave holds one person.',
      'Lose nobody, and let no helper jump at random.',
      'Write a letter and then the steps: “A EES” takes the Adventurer east, east and south.',
    ],
    legend(views) {
      const signs = new Set(views.flatMap(({ board, terrain }) => [...board.join(''), ...terrain.join('')]));
      const terrains = Object.values(rules.terrain).filter((each) => each !== TERRAIN.open && !each.limit);
      const treasure = { ...TERRAIN.treasure, rule: 'Only the Adventurer may enter its cave.' };
      return [...terrains, treasure, ...rules.team]
        .filter(({ sign }) => signs.has(sign))
        .map(({ sign, name, rule }) => entryOf(shapeOf(sign, rules), name, rule));
    },
    draw: (view) => drawBoard(view, rules),
    // Steps are counted more easily in fives.
    tidyAnswer: (plan) => plan.replace(/[NSEW]{5}(?=[NSEW])/g, '$& '),
    caveat: ({ charted }) => (charted ? undefined : 'A teleport that nobody has found looks like an open cave.'),
  };
}

function shapeOf(sign: string, rules: Ruleset): [id: string, body: string] {
  if (rules.isLetter(sign)) return [sign, memberPicture(sign)];
  const kind = rules.kindOf(sign);
  return isBuiltIn(kind) ? [kind, TERRAIN_PICTURES[kind]] : [`sign-${sign.charCodeAt(0)}`, signPicture(sign)];
}

function entryOf([shape]: [id: string, body: string], label: string, rule?: string): LegendEntry {
  const body = svgUse(shape) + drawGrid(1, 1);
  return { picture: { body, width: CAVE, height: CAVE, scale: LEGEND_CAVE / CAVE, label }, rule };
}

function drawBoard({ board, team }: CavesView, rules: Ruleset): PaperPicture {
  const [rows, columns] = [board.length, board[0]?.length ?? 0];
  const caves = board.flatMap((signs, row) =>
    [...signs].map((sign, column) =>
      sign === TERRAIN.open.sign ? '' : svgUse(shapeOf(sign, rules)[0], column * CAVE, row * CAVE),
    ),
  );
  const [width, height] = [MARGIN + columns * CAVE, MARGIN + rows * CAVE];
  const paired = Math.min(LARGEST_CAVE / CAVE, (ROOM.half - 1) / width, PAIRED_HEIGHT / height);
  const alone = Math.min(7 / CAVE, ROOM.full / width, FULL_HEIGHT / height);
  const scale = paired * CAVE >= SMALLEST_PAIRED_CAVE ? paired : alone;
  const size = Math.min(11, Math.round(2.8 / scale));
  const numbers = [
    ...Array.from({ length: columns }, (_, column) => svgText((column + 0.5) * CAVE, -MARGIN / 2, size, column + 1)),
    ...board.map((_, row) => svgText(-MARGIN / 2 - 1, (row + 0.5) * CAVE, size, row + 1)),
  ];
  const body = `<g transform="translate(${MARGIN} ${MARGIN})">${caves.join('')}${drawGrid(rows, columns)}${numbers.join('')}</g>`;
  // On a large board the members are hard to find, so a caption gives their places.
  const places = team.flatMap(({ name, at }) => (at ? `${name}: ${placeName(at)}.` : []));
  const caption = scale === paired ? undefined : places.join(' ');
  return { body, width, height, scale, caption, label: `The board, row by row: ${board.join(' / ')}` };
}

function drawGrid(rows: number, columns: number): string {
  const [width, height] = [columns * CAVE, rows * CAVE];
  const across = Array.from({ length: rows - 1 }, (_, row) => `M0 ${(row + 1) * CAVE}h${width}`);
  const down = Array.from({ length: columns - 1 }, (_, column) => `M${(column + 1) * CAVE} 0v${height}`);
  return `<path d="${across.join('')}${down.join('')}" stroke-width=".6"/><rect width="${width}" height="${height}"/>`;
}

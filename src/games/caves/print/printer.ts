import { type PaperPicture, type Printer, ROOM, svgShapes, svgText, svgUse } from '../../../puzzle/print/printer.js';
import type { BuiltInKind } from '../rules/cave.js';
import { placeName } from '../rules/directions.js';
import type { CavesGame, CavesView } from '../rules/game.js';
import type { CavesMod } from '../rules/mod.js';
import { Ruleset } from '../rules/ruleset.js';
import { isBuiltIn, TERRAIN } from '../rules/terrain.js';

/** A cave is this many units wide and high in these pictures. */
const CAVE = 20;

/** Each terrain has a different SVG shape and uses no grey, so it is still clear at 4 mm and on a photocopy. */
const TERRAIN_PICTURES: Readonly<Record<BuiltInKind, string>> = {
  open: '',
  rock: '<path d="M0 5 5 0M0 10 10 0M0 15 15 0M0 20 20 0M5 20 20 5M10 20 20 10M15 20 20 15"/>',
  pit: '<ellipse cx="10" cy="10" rx="7.5" ry="5.5" fill="#000"/>',
  teleport:
    '<path d="M10 10a1.5 1.5 0 0 1 3 0a3.2 3.2 0 0 1-6.4 0a4.9 4.9 0 0 1 9.8 0a6.6 6.6 0 0 1-13.2 0" stroke-width="1.3" stroke-linecap="round"/>',
  treasure:
    '<path d="M10 1.5 12.3 7.6 18.7 7.8 13.6 11.8 15.4 18 10 14.4 4.6 18 6.4 11.8 1.3 7.8 7.7 7.6Z" fill="#000" stroke="none"/>',
  bedrock:
    '<path d="M0 0h20v20H0Z" fill="#000" stroke="none"/><path d="M0 0h20v20H0Z" stroke="#fff" stroke-width=".5"/>',
  plate: '<path d="M3.5 3.5h13v13h-13Z" stroke-width="1.2"/><path d="M7.5 7.5h5v5h-5Z" fill="#000"/>',
  gate: '<path d="M1 6h18M1 14h18M4 1v18M10 1v18M16 1v18" stroke-width="1.9"/>',
  boulder:
    '<path d="M2.5 11 5 4.5 11 2.5 16.5 5.5 17.8 12 14 17.3 6 17Z" fill="#fff" stroke-width="1.3"/><path d="M17.8 12 14 17.3 6 17 12.5 13.5 16.5 5.5Z" fill="#000"/><path d="M6.5 9 8 6.5 11 5.8"/>',
  twin: '<path d="M3 6.5h12M17 13.5H5" stroke-width="1.6"/><path d="M13 3l5 3.5-5 3.5ZM7 10l-5 3.5 5 3.5Z" fill="#000" stroke="none"/>',
};

const RING = '<circle cx="10" cy="10" r="8.4" fill="#fff" stroke-width="1.7"/>';

/** The row numbers and column numbers are printed in a margin of this width. */
const MARGIN = 14;
/** These sizes are in millimetres. Four small boards, or the largest one, must fit on a page with the rules. */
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
        .map(({ sign, name: label, rule }) => {
          const body = svgUse(shapeOf(sign, rules)[0]) + drawGrid(1, 1);
          return { picture: { body, width: CAVE, height: CAVE, scale: LEGEND_CAVE / CAVE, label }, rule };
        });
    },
    draw: (view) => drawBoard(view, rules),
    // A space after every five direction letters makes the steps easier to count.
    tidyAnswer: (plan) => plan.replace(/[NSEW]{5}(?=[NSEW])/g, '$& '),
    caveat: ({ charted }) => (charted ? undefined : 'A teleport that nobody has found looks like an open cave.'),
  };
}

/** Draws a member as a letter in a ring. A mod's terrain gets its board character, since its picture is in colour. */
function shapeOf(sign: string, rules: Ruleset): [id: string, body: string] {
  if (rules.isLetter(sign)) return [sign, RING + svgText(10, sign === 'A' ? 9.6 : 10, 12, sign)];
  const [kind, code] = [rules.kindOf(sign), sign.charCodeAt(0)];
  return isBuiltIn(kind) ? [kind, TERRAIN_PICTURES[kind]] : [`sign-${code}`, svgText(10, 10, 16, `&#${code};`)];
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
  // On a large board the members are hard to find, so a caption gives each member's row and column.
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

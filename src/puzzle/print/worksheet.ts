// This folder makes worksheets: pages of puzzles to solve on paper. The layout here is the same for both puzzles, and
// each puzzle's `Printer` draws its pictures.

import { capitalize, printable } from '../../core/text/format.js';
import { describePar } from '../coach/wording.js';
import type { Puzzle } from '../definition.js';
import type { Exercise } from './exercise.js';
import { type LegendEntry, type PaperPicture, type Printer, ROOM } from './printer.js';

/** About this many handwritten moves fit on a line that is half a page wide. */
const MOVES_A_LINE = 15;
const [FEWEST_LINES, MOST_LINES] = [2, 5];
/** In millimetres: `LINE` is the height of a line to write on. `TALLEST` limits a picture plus its lines. */
const [LINE, TALLEST] = [6.5, 170];

// Browsers don't print backgrounds, so these styles use only text, borders and SVG. Each puzzle is an inline block,
// which browsers never split between pages. `orphans: 1` lets a page hold just one row of puzzles.
const STYLE = `
@page { margin: 13mm; }
html { color-scheme: only light; color: #000; background: #fff; }
body { width: ${ROOM.full}mm; margin: 0 auto; font: 9.5pt/1.3 Helvetica, Arial, sans-serif; overflow-wrap: anywhere; }
@media screen { body { padding: 13mm; } .answers { margin-top: 20mm; } }
h1, h2, h3, p, ul { margin: 0; padding: 0; }
h1, h2 { font: bold 18pt/1.2 Georgia, serif; }
h3 { font-size: 10.5pt; }
header { display: flex; justify-content: space-between; align-items: baseline; margin-bottom: 2mm; }
header p::after { content: ""; display: inline-block; width: 70mm; margin-left: 2mm; border-bottom: .2mm solid; }
svg { display: block; flex: none; overflow: visible; fill: none; stroke: #000; stroke-linejoin: round; }
text { stroke: none; text-anchor: middle; font-weight: bold; }
.shapes { position: absolute; }
.legend { display: flex; flex-wrap: wrap; gap: 1.2mm 6mm; margin-top: 2mm; padding-bottom: 2mm; border-bottom: .4mm solid; font-size: 8.5pt; line-height: 1.2; }
.legend li { display: flex; align-items: center; gap: 2mm; }
.legend .rule { width: ${ROOM.half}mm; }
main { margin-right: -${ROOM.full - 2 * ROOM.half}mm; font-size: 0; orphans: 1; widows: 1; }
.puzzle { display: inline-block; vertical-align: top; width: ${ROOM.half}mm; margin-right: ${ROOM.full - 2 * ROOM.half - 1}mm; padding-top: 4.5mm; font-size: 9.5pt; break-inside: avoid; }
.puzzle.wide { width: ${ROOM.full}mm; }
.title { display: flex; justify-content: space-between; align-items: baseline; gap: 3mm; margin-bottom: 1mm; }
.title p { flex: none; }
.puzzle > p { margin-top: 1mm; }
.line { box-sizing: border-box; border-bottom: .2mm solid; }
.answers { break-before: page; }
.answers section { margin-top: 3mm; padding-top: 1.5mm; border-top: .2mm solid; break-inside: avoid; }
`;

/** Returns an HTML document that needs no other file. Its answers, if it has any, begin on a page of their own. */
export function makeWorksheet<G extends Puzzle>(
  game: string,
  printer: Printer<G>,
  exercises: readonly Exercise<G>[],
): string {
  const name = asHTML(capitalize(game));
  const legend = printer.legend(exercises.map(({ view }) => view));
  const answers = exercises.map((exercise, index) => answerOf(exercise, index, printer)).join('');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>Underhall: ${name}</title>
<style>${STYLE}</style>
</head>
<body>
<svg class="shapes" width="0" height="0" aria-hidden="true"><defs>${printer.shapes}</defs></svg>
<header><h1>${name}</h1><p>Name</p></header>
<p>${asHTML(printer.rules.join(' '))}</p>
<ul class="legend">${legend.map(legendItem).join('\n')}</ul>
<main>
${exercises.map((exercise, index) => puzzleOf(exercise, index, printer.draw(exercise.view))).join('\n')}
</main>
${answers && `<div class="answers"><h2>Answers</h2>\n${answers}</div>`}
</body>
</html>
`;
}

function legendItem({ picture, rule }: LegendEntry): string {
  const name = asHTML(capitalize(picture.label));
  if (!rule) return `<li>${svgOf(picture)}<b>${name}</b></li>`;
  return `<li class="rule">${svgOf(picture)}<p><b>${name}.</b> ${asHTML(rule)}</p></li>`;
}

function puzzleOf<G extends Puzzle>(exercise: Exercise<G>, index: number, picture: PaperPicture): string {
  const { par, note } = exercise;
  const wide = picture.width * picture.scale > ROOM.half;
  const needed = Math.ceil((par?.moves ?? 3 * MOVES_A_LINE) / (MOVES_A_LINE * (wide ? 2 : 1)));
  const fitting = Math.floor((TALLEST - picture.height * picture.scale) / LINE);
  const line = `<div class="line" style="height: ${LINE}mm"></div>`;
  const lines = line.repeat(Math.max(FEWEST_LINES, Math.min(MOST_LINES, needed, fitting)));
  // If a puzzle can't be won, its title shows no par (fewest moves), because "no win exists" is the answer.
  const title = titleOf(exercise, index, par?.moves ? describePar(par) : '');
  const words = [picture.caption, note].filter(Boolean).join(' ');
  const below = `${words && `<p>${asHTML(words)}</p>`}${lines}`;
  return `<section class="puzzle${wide ? ' wide' : ''}">${title}${svgOf(picture)}${below}</section>`;
}

function answerOf<G extends Puzzle>(exercise: Exercise<G>, index: number, printer: Printer<G>): string {
  const { answer, par } = exercise;
  if (answer === undefined) return '';
  const text =
    (printer.tidyAnswer?.(answer) ?? answer) ||
    (par?.proven ? 'It can’t be done within the rules.' : 'No win was found, but there may be one.');
  return `<section>${titleOf(exercise, index, par ? describePar(par) : '')}<p>${asHTML(text)}</p></section>\n`;
}

function titleOf({ title }: { readonly title: string }, index: number, par: string): string {
  return `<div class="title"><h3>${index + 1}. <bdi>${asHTML(title)}</bdi></h3><p>${par}</p></div>`;
}

function svgOf({ body, width, height, scale, label }: PaperPicture): string {
  const size = `width="${(width * scale).toFixed(1)}mm" height="${(height * scale).toFixed(1)}mm"`;
  return `<svg ${size} viewBox="0 0 ${width} ${height}" role="img" aria-label="${asHTML(label)}">${body}</svg>`;
}

/** Escapes text for HTML. The result is pure ASCII, because some shells change the encoding of redirected output. */
function asHTML(text: string): string {
  return printable(text).replace(/[&<>"]|\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);
}

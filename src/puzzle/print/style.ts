import { ROOM } from './printer.js';

// Browsers don't print backgrounds, so every mark is text, a border or SVG. Each puzzle is an inline block, because no
// browser splits one between pages. A row of puzzles is thus a line of text, which `orphans` lets stand alone on a
// page.
export const STYLE = `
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

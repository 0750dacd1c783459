import { count } from '../../core/text/format.js';
import { type PaperPicture, type Printer, ROOM, svgShapes, svgText, svgUse } from '../../puzzle/print/printer.js';
import type { MineTunnel, TunnelView } from './rules/mine-tunnel.js';
import { CREWS, type Crew, MAX_MINERS } from './rules/setup.js';
import { describePosition, RULES } from './wording.js';

/** `PLACE` is the width of one miner. `END` is the width of each end of the tunnel. Both are in SVG units. */
const [PLACE, END] = [20, 28];
const WIDTH = 2 * END + MAX_MINERS * PLACE + 8;
const LANE = PLACE + 4;

/** Worksheets are black and white, so each crew (team of miners) has its own shape and fill, and its letter. */
const MINERS: Readonly<Record<Crew, string>> = {
  B: `<circle cx="10" cy="10" r="8.5" fill="#000"/>${svgText(10, 10, 11, 'B', '#fff')}`,
  O: `<circle cx="10" cy="10" r="8.5" stroke-width="1.2"/>${svgText(10, 10, 11, 'O')}`,
  G: `<path d="M2 2h16v16H2Z" stroke-width="1.2"/>${svgText(10, 10, 11, 'G')}`,
  P: `<path d="M10 .5 19.5 10 10 19.5 .5 10Z" fill="#000"/>${svgText(10.3, 10, 10, 'P', '#fff')}`,
};

export const tunnelPrinter: Printer<MineTunnel> = {
  shapes: svgShapes(MINERS),
  rules: [
    ...RULES,
    'There are four moves. “Left” (1) and “right” (2) walk the whole queue to that side of the cave; one of them comes first.',
    '“Enter” (3) sends the miner beside the cave in, and “leave” (4) brings a miner out, onto the near end of the queue.',
    'The goal counts on either side. Write your moves as words or as numbers.',
  ],
  legend: (views) =>
    Object.entries(CREWS)
      .filter(([crew]) => views.some(({ goal }) => goal.includes(crew)))
      .map(([crew, name]) => ({
        picture: { body: svgUse(crew), width: PLACE, height: PLACE, scale: 0.3, label: `${name} miner` },
      })),
  draw: drawTunnel,
};

/** Draws the tunnel from the side, with the miners in front of the cave and the goal order below them. */
function drawTunnel(view: TunnelView): PaperPicture {
  const { queue, goal, depth } = view;
  const roof = depth * PLACE + 4;
  const floor = roof + LANE;
  const [middle, face] = [WIDTH / 2, WIDTH - END];
  const left = middle - (goal.length * PLACE) / 2;
  const miners = (crews: string, y: number): string[] =>
    [...crews].map((crew, place) => svgUse(crew, left + place * PLACE, y));
  const body = [
    `<path d="M0 ${roof}H${middle - LANE / 2}V2h${LANE}V${roof}H${WIDTH}V${floor}H0Z" stroke-width="1.6"/>`,
    ...Array.from(
      { length: depth },
      (_, berth) => `<circle cx="${middle}" cy="${roof - (berth + 0.5) * PLACE}" r="7.5" stroke-dasharray="1.5 2"/>`,
    ),
    svgText(middle + LANE / 2 + 34, roof - PLACE / 2, 10, `cave for ${depth}`),
    `<path d="M${END} ${roof}v${LANE}"/>`,
    svgText(END / 2, roof + LANE / 2, 10, 'lift'),
    `<path d="M${face} ${roof}h${END}v${LANE}H${face}Z" fill="#000"/>`,
    svgText(face + END / 2, roof + LANE / 2, 10, 'coal', '#fff'),
    ...miners(queue, roof + 2),
    ...[...goal].map((_, place) => svgText(left + (place + 0.5) * PLACE, floor + 8, 9, place + 1)),
    svgText(left - 16, floor + 24, 10, 'Goal'),
    ...miners(goal, floor + 14),
  ].join('');
  const label = `${describePosition(view)} The cave holds ${count(depth, 'miner')}.`;
  return { body, width: WIDTH, height: floor + 14 + PLACE, scale: (ROOM.half - 1) / WIDTH, label };
}

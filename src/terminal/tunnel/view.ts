import { widthOf } from '../../core/text/layout.js';
import { ASCII_PEN, drawMiners, drawTunnel, type Pen } from '../../games/tunnel/drawing.js';
import { type MineTunnel, moveOfArrow } from '../../games/tunnel/rules/mine-tunnel.js';
import { CREWS } from '../../games/tunnel/rules/setup.js';
import { RULES } from '../../games/tunnel/wording.js';
import { paint, unicode } from '../io/output.js';
import type { PuzzleScreenView } from '../puzzle/screen.js';
import { centered, keyRow } from '../screen/layout.js';

export const PEN: Pen = unicode ? { across: '─', down: '│', corners: '╭╮╰╯', coal: '▓' } : ASCII_PEN;
const [SIDEWAYS, UP, DOWN] = unicode ? ['← →', '↑', '↓'] : ['Left Right', 'Up', 'Down'];
const KEYS = [
  [SIDEWAYS, 'walk'],
  [UP, 'enter the cave'],
  [DOWN, 'leave it'],
] as const;

export const tunnelScreen: PuzzleScreenView<MineTunnel> = {
  rules: () => RULES,
  keys: KEYS,
  moveOf: moveOfArrow,
  drawLine: (view, _, { columns }) => [
    ...centered([`${paint('title', 'Goal')}   ${drawMiners(view.goal, paint)}`, ''], columns),
    ...centered([...drawTunnel(view, paint, PEN), ''], columns),
  ],
  draw({ view }, { columns, rows }, shared) {
    const miners = (crews: string): string => drawMiners(crews, paint) || '-';
    const picture = drawTunnel(view, paint, PEN);
    if (widthOf(picture.at(-1) ?? '') > columns || picture.length + 7 > rows) {
      return [
        `Goal  ${miners(view.goal)}`,
        `Queue ${miners(view.queue)}`,
        `Cave  ${miners(view.cave)}`,
        `Side  ${view.side}`,
        keyRow(shared, columns),
      ];
    }
    const crews = Object.entries(CREWS).filter(([crew]) => view.goal.includes(crew));
    const blocks = [
      [`${paint('title', 'Goal')}   ${drawMiners(view.goal, paint)}`, ''],
      [...picture, ''],
      [crews.map(([crew, name]) => `${drawMiners(crew, paint)} ${paint('quiet', name)}`).join('   '), ''],
      [keyRow(KEYS, columns)],
      [keyRow(shared, columns)],
    ];
    return blocks.flatMap((block) => centered(block, columns));
  },
};

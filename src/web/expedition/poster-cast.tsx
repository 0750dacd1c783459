import type { JSX } from 'preact';
import { Token } from '../caves/team/token.js';
import { KnightFigure } from '../knights/figures/index.js';

const KNIGHT = { name: '', hp: 1, maxHp: 1, hitModifier: 0, xp: 0, fortune: null };
const size = (share: number): Record<string, string | number> => ({
  '--token': '100%',
  height: `min(${70 * share}cqh, 24cqw)`,
  marginInline: '-2cqw',
});

export const cast: JSX.Element = (
  <>
    {(['D6', 'D20', 'D10', 'D8'] as const).map((damageDie, place) => (
      <span key={damageDie} style={size(1)}>
        <KnightFigure knight={{ ...KNIGHT, id: place + 3, armor: 12 + 2 * place, damageDie }} />
      </span>
    ))}
    <span style={size(1.05)}>
      <Token letter="A" />
    </span>
  </>
);

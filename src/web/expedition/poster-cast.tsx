import type { JSX } from 'preact';
import { Token } from '../caves/poster-cast.js';
import { KnightFigure } from '../knights/poster-cast.js';

const KNIGHT = { name: '', hp: 1, maxHp: 1, hitModifier: 0, xp: 0, fortune: null };
const size = (share: number): Record<string, string | number> => ({
  '--token': '100%',
  height: `min(${46 * share}cqh, ${29 * share}cqw)`,
  marginInline: '-3cqw',
});

export const cast: JSX.Element = (
  <>
    {(['D20', 'D10', 'D8'] as const).map((damageDie, place) => (
      <span key={damageDie} style={size(1)}>
        <KnightFigure knight={{ ...KNIGHT, id: place + 4, armor: 14 + 2 * place, damageDie }} />
      </span>
    ))}
    <span style={size(1.05)}>
      <Token letter="A" />
    </span>
  </>
);

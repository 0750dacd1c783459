import type { JSX } from 'preact';
import { KnightFigure } from './figures/knight.js';
import { MonsterFigure } from './figures/monster.js';

// The Expedition's poster imports the knight from here, not from scene/, so the home page does not load battle code.
export { KnightFigure };

const FIGHTER = { name: 'Dragon', hp: 135, maxHp: 135, hitModifier: 0, xp: 0, fortune: null };

export const cast: JSX.Element = (
  <>
    <span style={{ '--size': 0.9 }}>
      <KnightFigure knight={{ ...FIGHTER, id: 2, armor: 13, damageDie: 'D12' }} />
    </span>
    <span style={{ '--size': 0.9 }}>
      <KnightFigure knight={{ ...FIGHTER, id: 1, armor: 17, damageDie: 'D8' }} />
    </span>
    <span style={{ scale: '-1 1', '--size': 1.55 }}>
      <MonsterFigure monster={{ ...FIGHTER, armor: 16, damageDie: 'D20' }} />
    </span>
  </>
);

import type { JSX } from 'preact';
import type { KnightView } from '../../../games/knights/model/knight.js';
import { Flat, GOLD, IRON, LEATHER, Limb, Line, Mass, oval, Patch, STEEL, WOOD } from '../../art/drawing.js';
import { HELMS } from './helms.js';
import { SHOOTERS, Shield, WEAPONS } from './kit/gear.js';
import { Eyes, Figure, Strike, whenFallen, whileStanding } from './kit/parts.js';

const SKINS = ['var(--sand-84)', 'var(--sand-72)', 'var(--sand-84)', 'var(--brown-60)', 'var(--sand-84)'];

/** Returns a knight's colour. Each id moves 137.5 degrees round the colour wheel, so that close ids look different. */
export function liveryOf(id: number): string {
  return `oklch(${id % 2 ? 0.6 : 0.68} 0.15 ${(id * 137.5 + 110) % 360})`;
}

/** Says what a knight shoots, if anything. Only the Expedition's knights have traits. */
export function missileOf({ traits }: KnightView & { traits?: readonly string[] }): keyof typeof SHOOTERS | undefined {
  if (traits?.includes('Bow')) return 'arrow';
  return traits?.includes('Sling') ? 'stone' : undefined;
}

/** Draws a knight. The id decides the helmet and colour, the armor the shield, and the damage die the weapon. */
export function KnightFigure({ knight }: { knight: KnightView }): JSX.Element {
  const { id, armor, damageDie } = knight;
  const missile = missileOf(knight);
  const helms = Object.values(HELMS);
  const Helm = helms[(id - 1) % helms.length] ?? HELMS.plumed;
  const Weapon = missile ? SHOOTERS[missile] : WEAPONS[damageDie];
  const skin = SKINS[id % SKINS.length];
  return (
    <Figure style={{ '--hide': liveryOf(id) }}>
      <Flat d="M36 52Q22 64 17 86Q28 90 40 84Z" tone="color-mix(in srgb, var(--hide) 55%, var(--purple-24))" />
      <Limb d="M41 78L38 89M53 78L56 89" width={7} tone={IRON} />
      <Flat d="M33 87H42Q47 89 47 94H33ZM52 87H60Q67 89 67 94H52Z" tone={LEATHER} />
      <Strike x={56} y={59}>
        <Limb d="M56 59Q62 69 73 67" width={7} tone={IRON} />
        <g class={whileStanding} transform="translate(75 67) rotate(12)">
          <Weapon />
        </g>
        <Flat d={oval(75, 67, 4.5)} tone={WOOD} />
      </Strike>
      <Mass d="M35 52H59Q63 66 63 81Q47 85 31 81Q31 66 35 52Z" />
      <Line d="M33 72Q47 75 61 72" tone={LEATHER} width={4} />
      <Patch d="M49 70h6v6h-6Z" tone={GOLD} />
      <Limb d="M35 59Q28 64 31 72" width={7} tone={IRON} />
      <Flat d={oval(32, 74, 4.5)} tone={WOOD} />
      <Mass d={oval(34, 57, 7, 5.5)} tone={STEEL} />
      <Mass d={oval(47, 37, 17, 15.5)} tone={skin} />
      <Eyes shut={<Line d="M46 39q3 3 6 0M57.5 39q2.5 3 5 0" width={1.8} />}>
        <Patch d={oval(49, 39, 1.9, 2.5) + oval(60, 39, 1.7, 2.5)} />
      </Eyes>
      <Patch
        d={oval(44, 44.5, 3, 2) + oval(56, 42.5, 2.4, 1.8)}
        tone="color-mix(in srgb, var(--red-59) 40%, transparent)"
      />
      <Line d="M51 47q3 1.5 6 0" width={1.5} />
      <Helm />
      <g transform="translate(33 70) rotate(-6)">
        <Shield armor={armor} id={id} />
      </g>
      <g class={whenFallen} transform="translate(17 62) rotate(176) scale(0.85)">
        <Weapon />
      </g>
    </Figure>
  );
}

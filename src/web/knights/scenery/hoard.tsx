import type { JSX } from 'preact';
import { Flat, GOLD, Line, Mass, oval, Patch, WOOD } from '../../art/drawing.js';
import { CaveProp } from './cave-prop.js';

export function Hoard(): JSX.Element {
  return (
    <CaveProp name="hoard">
      <Flat d="M22 58L16 34Q18 22 30 22H70Q82 22 84 34L78 58Z" tone={WOOD} />
      <Patch d="M27 56L23 34H77L73 56Z" tone="var(--stone-27)" />
      <Flat d="M22 62Q26 48 37 50Q48 36 60 48Q74 46 78 62Z" tone={GOLD} />
      <Mass d="M18 62H82L79 94H21Z" tone={WOOD} />
      <Line d="M30 64V92M70 64V92M20 64H80" tone={GOLD} width={5} />
      <Flat d={`M45 66H55V79H45Z${oval(12, 92, 6, 2.5)}${oval(87, 92, 7, 2.5)}`} tone={GOLD} />
      <Line d="M50 71v4" width={3} />
      <Patch d="M60 28l2 8l8 2l-8 2l-2 8l-2-8l-8-2l8-2Z" tone="var(--white)" />
    </CaveProp>
  );
}

import type { JSX } from 'preact';
import { BONE, Flat, GOLD, IRON, Limb, Line, Mass, oval, Patch, Shine, STEEL } from '../../art/drawing.js';

const CAP = 'M29 32Q29 14 47 14T65 32Z';

function Cap({ tone = STEEL, band = IRON }: { tone?: string; band?: string }): JSX.Element {
  return (
    <>
      <Mass d={CAP} tone={tone} />
      <Limb d="M29 31H65" width={3} tone={band} />
      <Shine d="M35 24q2-4 7-5" />
    </>
  );
}

function Plume(): JSX.Element {
  return <Mass d="M48 16Q50 2 36 3Q21 4 17 22Q26 15 34 17Z" />;
}

/** Each helmet fits a head whose centre is at x = 47, y = 36. */
export const HELMS = {
  plumed: () => (
    <>
      <Plume />
      <Flat d="M29 30H40V46Q34 53 28 48Z" tone={IRON} />
      <Cap band={GOLD} />
    </>
  ),
  great: () => (
    <>
      <Flat d="M41 16L38 7L44 10L47 4L50 10L56 7L53 16Z" />
      <Mass d="M30 19Q47 11 65 19L67 49Q50 57 29 50Z" tone={STEEL} />
      <Line d="M55 19V50M40 33H63" tone={GOLD} width={6} />
      <Line d="M41 33H51M59 33H64" width={3.5} />
      <Line d="M44 43v3M48 43v3M62 43v3" />
      <Shine d="M34 22v6" />
    </>
  ),
  winged: () => (
    <>
      <Flat d="M60 22Q70 18 70 6Q61 9 56 16Z" tone={BONE} />
      <Cap band={GOLD} />
      <Flat d="M38 31Q24 32 21 24L25 23Q18 20 17 14L22 15Q18 10 20 4Q36 12 38 31Z" tone={BONE} />
    </>
  ),
  horned: () => (
    <>
      <Flat d="M60 26Q76 22 70 5Q67 16 57 17ZM34 28Q16 24 22 5Q26 17 37 18Z" tone={BONE} />
      <Cap tone={IRON} band="var(--sand-72)" />
      <Line d="M50 16V28" tone="var(--sand-72)" width={4} />
    </>
  ),
  pointed: () => (
    <>
      <Limb d="M29 38Q20 46 24 58" width={6} tone="var(--orange-70)" />
      <Mass d="M29 31Q31 14 47 5Q63 14 65 31Z" tone={STEEL} />
      <Limb d="M29 31H65M56 31V38" width={3} tone={IRON} />
      <Shine d="M36 22q2-5 6-8" />
    </>
  ),
  hooded: () => (
    <>
      <Flat d="M68 36Q68 13 46 13Q32 12 18 20Q26 23 26 34Q24 52 42 56Q34 42 41 32Q54 21 68 36Z" />
      <Patch
        d="M26 38Q26 52 41 55Q35 46 37 38Q32 44 26 38Z"
        tone="color-mix(in srgb, var(--purple-24) 31%, transparent)"
      />
      <Shine d="M33 21q5-4 12-4" />
    </>
  ),
  kettle: () => (
    <>
      <Mass d="M32 27Q32 11 47 11T62 27Z" tone={STEEL} />
      <Line d="M34 23H60" tone="var(--hide)" width={4} />
      <Flat d="M20 33Q26 26 34 26H60Q68 26 73 32Q47 29 20 33Z" tone={IRON} />
      <Shine d="M38 18q2-3 5-3" />
    </>
  ),
  beaked: () => (
    <>
      <Plume />
      <Mass d="M29 50Q22 15 46 13Q66 14 66 36L62 52Q45 56 29 50Z" tone={IRON} />
      <Mass d="M42 28L64 25L76 41L61 51L42 44Z" tone={STEEL} />
      <Line d="M50 33L66 32" width={3.5} />
      <Line d="M57 42v2M62 41v2M67 40v2" />
      <Flat d={oval(41, 35, 2)} tone={GOLD} />
      <Shine d="M33 25q2-5 7-7" />
    </>
  ),
  crested: () => (
    <>
      <Mass d="M60 18L65 7Q44-4 27 9Q18 17 19 32L31 29Z" />
      <Flat d="M29 30H41L43 50L28 47Z" tone="var(--gold-71)" />
      <Cap tone={GOLD} band="var(--gold-71)" />
    </>
  ),
  circlet: () => (
    <>
      <Mass d="M30 24Q14 18 14 36Q14 44 10 48Q28 48 30 24Z" tone="var(--brown-41)" />
      <Flat d="M29 42Q24 16 47 16Q66 16 65 33Q52 32 44 28Q40 38 34 38Z" tone="var(--brown-41)" />
      <Limb d="M29 29Q47 23 64 27" width={2.5} tone={GOLD} />
      <Flat d={oval(55, 25, 2.5)} />
    </>
  ),
  sallet: () => (
    <>
      <Mass d="M18 46Q28 38 28 28Q30 13 47 13Q67 14 68 41Q44 40 18 46Z" tone="var(--slate-51)" />
      <Line d="M45 32H67" width={4.5} />
      <Line d="M51 32h1M61 32h1" tone={BONE} />
      <Limb d="M33 16Q46 7 59 15" width={2.5} />
      <Shine d="M34 26q1-4 6-6" />
    </>
  ),
  feathered: () => (
    <>
      <Flat d="M29 30H39L36 44L28 46Z" tone="var(--sand-83)" />
      <Mass d="M27 30Q30 12 42 11Q56 14 72 31Z" />
      <Flat d="M37 26Q22 20 18 3Q36 8 37 26Z" tone={BONE} />
      <Flat d="M25 23L72 31L28 34Z" tone="var(--brown-43)" />
    </>
  ),
} satisfies Record<string, () => JSX.Element>;

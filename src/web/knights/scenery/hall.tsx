// The hall is the room where battles are fought and cards are dealt. Inside an element that has the attribute
// `data-lair`, the hall is red, for the last battle. The wall and the floor are exported as elements, not as
// components, because Preact skips an element that it has already drawn.

import type { JSX } from 'preact';
import styles from './hall.module.css';
import { Flames } from './props.js';

const PILLARS = [200, 580, 1020, 1400];
const BAYS = [10, 390, 1210, 1590];
/** Each row of floor stones starts at one of these y values. Rows nearer to the viewer are taller. */
const FLAGSTONE_ROWS = [0, 5, 12, 21, 32, 45, 61, 80, 100];

const CUT_STONE = { fill: 'var(--dressed)', stroke: 'var(--joint)', 'stroke-width': 4 };
const SHADE = { fill: 'var(--joint)', opacity: 0.35 };
const IRONWORK = { fill: 'none', stroke: 'var(--iron)', 'stroke-width': 7, 'stroke-linecap': 'round' } as const;

/** A small screen crops the wall's top and sides, so everything important is low and near the middle. */
export const hallWall: JSX.Element = (
  <div class={styles.wall} aria-hidden="true">
    <div>
      <svg viewBox="0 0 1600 500" aria-hidden="true">
        <path d={blocks(1)} fill="var(--block)" stroke="var(--block)" stroke-width="9" />
        <path d={blocks(7)} fill="var(--block-pale)" stroke="var(--block-pale)" stroke-width="9" />
        <Gateway />
        {BAYS.map(bay)}
        {PILLARS.map(pillar)}
        <path d={roof()} fill="var(--roof)" />
      </svg>
      {PILLARS.map((x, turn) => (
        <span key={x} class={styles.torch} style={{ left: `${x / 16}%`, '--turn': turn }}>
          <Flames />
        </span>
      ))}
    </div>
  </div>
);

export const hallFloor: JSX.Element = (
  <div class={styles.floor} aria-hidden="true">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d={flagstones(1)} fill="var(--flag)" />
      <path d={flagstones(5)} fill="var(--flag-pale)" />
    </svg>
  </div>
);

/** Returns the SVG path of some of the wall's stone blocks. If `every` is 7, about one block in 7 is included. */
function blocks(every: number): string {
  let path = '';
  for (let row = 0; row < 10; row++) {
    for (let column = 0; column < 17; column++) {
      const [x, y] = [column * 100 - (row % 2) * 50 + 7, row * 50 + 7];
      if ((column * 5 + row * row * 3) % every === 0) path += `M${x} ${y}h86v36h-86Z`;
    }
  }
  return path;
}

/** Returns the SVG path of some of the floor's stones, in perspective. If `every` is 5, about one in 5 is included. */
function flagstones(every: number): string {
  const corner = (column: number, y: number): string => `${50 + column * (8 + y * 0.13)} ${y}`;
  let path = '';
  for (const [row, near] of FLAGSTONE_ROWS.slice(1).entries()) {
    for (let column = 0; column < 15; column++) {
      const [left, far] = [column - 7 - (row % 2) / 2, FLAGSTONE_ROWS[row] ?? 0];
      const corners = [corner(left, far), corner(left + 1, far), corner(left + 1, near), corner(left, near)];
      if ((column * 3 + row * row) % every === 0) path += `M${corners.join(' ')}Z`;
    }
  }
  return path;
}

function roof(): string {
  const teeth = Array.from({ length: 32 }, (_, tooth) => {
    const depth = 28 + ((tooth * 37) % 45) + Math.abs(tooth - 15.5) ** 2 * 0.36;
    return `L${tooth * 50 + 22} ${depth}l7 0L${tooth * 50 + 50} ${depth * 0.45}`;
  });
  return `M0 0V70${teeth.join('')}V0Z`;
}

function arch(half: number, spring: number, foot = 500): string {
  return `M${-half} ${foot}V${spring}a${half} ${half} 0 0 1 ${2 * half} 0V${foot}`;
}

function ArchStones({ d, width }: { d: string; width: number }): JSX.Element {
  return (
    <g fill="none">
      <path d={d} stroke="var(--joint)" stroke-width={width + 8} />
      <path d={d} stroke="var(--dressed)" stroke-width={width} stroke-dasharray="46 4" />
    </g>
  );
}

function Gateway(): JSX.Element {
  const lit = (percent: number): string => `color-mix(in srgb, var(--beyond) ${percent}%, var(--passage))`;
  const stairs = 'M-42 432H42L72 448H-72ZM-76 452H76L108 470H-108ZM-113 475H113L150 500H-150Z';
  return (
    <g transform="translate(800)">
      <path d={arch(150, 290)} fill={lit(0)} />
      <path d={arch(108, 310, 470)} fill={lit(16)} />
      <path d={arch(72, 330, 448)} fill={lit(42)} />
      <path d={arch(42, 350, 432)} fill={lit(90)} />
      <path d={stairs} fill="var(--beyond)" opacity=".3" />
      <ArchStones d={arch(156, 290)} width={36} />
      <path d="M-24 106H24L16 162H-16Z" {...CUT_STONE} />
    </g>
  );
}

/** Draws a closed arch with a banner in it, and broken stones at its base. */
function bay(x: number): JSX.Element {
  const rubble = 'M-92 500-84 474-58 466-40 482-38 500ZM-44 500-34 486-16 487-8 500ZM56 500 64 483 84 480 94 500Z';
  const swords = 'M-20 300 20 248M20 300-20 248M-22 283-5 297M22 283 5 297M-36 218H36';
  return (
    <g key={x} transform={`translate(${x})`}>
      <path d={arch(104, 250)} fill="var(--passage)" opacity=".5" />
      <ArchStones d={arch(108, 250)} width={20} />
      <path d="M-38 200H38V352L20 338 0 366-20 338-38 352Z" {...CUT_STONE} fill="var(--cloth)" />
      <path d="M18 200H38V352L18 340Z" {...SHADE} />
      <path d={swords} {...IRONWORK} stroke="var(--thread)" stroke-width="4" />
      <path d="M-50 200H50" {...IRONWORK} />
      <path d={rubble} {...CUT_STONE} />
    </g>
  );
}

function pillar(x: number): JSX.Element {
  return (
    <g key={x} transform={`translate(${x})`}>
      <path d="M-36 0H36V460H-36Z" {...CUT_STONE} />
      <path d="M14 0H36V460H14Z" {...SHADE} />
      <path d="M-29 0H-21V460H-29Z" fill="var(--sheen-10)" />
      <path d="M-36 70H36M-36 235H36M-36 395H36M-10 395-2 412-12 426" {...CUT_STONE} fill="none" />
      <path d="M-52 132H52V154L38 176H-38L-52 154ZM-44 452H44V472H-44ZM-54 472H54V500H-54Z" {...CUT_STONE} />
      <path d="M22 132H52V154L38 176H16L22 154ZM18 452H44V472H54V500H24V472H18Z" {...SHADE} />
      <path d="M-8 312H8L4 372H-4Z" {...CUT_STONE} fill="var(--brown-43)" />
      <path d="M-17 298-11 314H11L17 298M0 300V314M-11 346H11" {...IRONWORK} />
    </g>
  );
}

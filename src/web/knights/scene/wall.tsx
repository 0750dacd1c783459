import './hall.css';
import './wall.css';
import type { JSX } from 'preact';

// The picture is 1600 by 500, and is cropped from the top and the sides, so all that matters stands low and central.
const PILLARS = [200, 580, 1020, 1400];
const BAYS = [10, 390, 1210, 1590];
const COURSES = Array.from({ length: 10 }, (_, course) => course);

/** The back of the hall: masonry, a great arch that leads deeper, and pillars with torches. */
export function Wall(): JSX.Element {
  return (
    <div class="hall-wall" aria-hidden="true">
      <div>
        <svg viewBox="0 0 1600 500" aria-hidden="true">
          <Masonry />
          <Gateway />
          {BAYS.map((x) => (
            <Bay key={x} x={x} />
          ))}
          {PILLARS.map((x) => (
            <Pillar key={x} x={x} />
          ))}
          <Roof />
        </svg>
        {PILLARS.map((x, turn) => (
          <span key={x} class="torch" style={{ left: `${x / 16}%`, '--turn': turn }}>
            <span>
              <svg viewBox="0 0 40 60" aria-hidden="true">
                <path
                  fill="var(--orange-69)"
                  d="M21 0C24 14 38 24 38 41A18 18 0 0 1 2 41C2 33 6 28 9 21L13 28C17 20 15 9 21 0Z"
                />
                <path fill="var(--gold-90)" d="M21 20C23 30 31 35 31 45A11 11 0 0 1 9 45C9 36 18 32 21 20Z" />
                <ellipse fill="var(--stone-97)" cx="20" cy="49" rx="5" ry="7" />
              </svg>
            </span>
          </span>
        ))}
      </div>
    </div>
  );
}

function Masonry(): JSX.Element {
  const blocks = (every: number): string =>
    COURSES.flatMap((row) =>
      Array.from({ length: 17 }, (_, column) =>
        (column * 5 + row * row * 3) % every === 0
          ? `M${column * 100 - (row % 2) * 50 + 7} ${row * 50 + 7}h86v36h-86Z`
          : '',
      ),
    ).join('');
  return (
    <>
      <path class="mortar" d="M0 0H1600V500H0Z" />
      <path class="blocks" d={blocks(1)} />
      <path class="blocks pale" d={blocks(7)} />
    </>
  );
}

function arch(half: number, spring: number, foot = 500): string {
  return `M${-half} ${foot}V${spring}a${half} ${half} 0 0 1 ${2 * half} 0V${foot}`;
}

function Gateway(): JSX.Element {
  return (
    <g transform="translate(800)">
      <path class="depth" d={arch(150, 290)} />
      <path class="depth far" d={arch(108, 310, 470)} />
      <path class="depth farther" d={arch(72, 330, 448)} />
      <path class="depth farthest" d={arch(42, 350, 432)} />
      <path class="stair" d="M-42 432H42L72 448H-72ZM-76 452H76L108 470H-108ZM-113 475H113L150 500H-150Z" />
      <path class="joints" d={arch(156, 290)} />
      <path class="voussoirs" d={arch(156, 290)} />
      <path class="dressed" d="M-24 106H24L16 162H-16Z" />
    </g>
  );
}

/** A blind arch with a banner, and rubble at its foot. */
function Bay({ x }: { x: number }): JSX.Element {
  return (
    <g transform={`translate(${x})`}>
      <path class="recess" d={arch(104, 250)} />
      <path class="joints slim" d={arch(108, 250)} />
      <path class="voussoirs slim" d={arch(108, 250)} />
      <path class="cloth" d="M-38 200H38V352L20 338 0 366-20 338-38 352Z" />
      <path class="shade" d="M18 200H38V352L18 340Z" />
      <path class="device" d="M-20 300 20 248M20 300-20 248M-22 283-5 297M22 283 5 297M-36 218H36" />
      <path class="iron" d="M-50 200H50" />
      <path
        class="dressed"
        d="M-92 500-84 474-58 466-40 482-38 500ZM-44 500-34 486-16 487-8 500ZM56 500 64 483 84 480 94 500Z"
      />
    </g>
  );
}

function Pillar({ x }: { x: number }): JSX.Element {
  return (
    <g transform={`translate(${x})`}>
      <path class="dressed" d="M-36 0H36V460H-36Z" />
      <path class="shade" d="M14 0H36V460H14Z" />
      <path class="gleam" d="M-29 0H-21V460H-29Z" />
      <path class="seams" d="M-36 70H36M-36 235H36M-36 395H36M-10 395-2 412-12 426" />
      <path class="dressed" d="M-52 132H52V154L38 176H-38L-52 154ZM-44 452H44V472H-44ZM-54 472H54V500H-54Z" />
      <path class="shade" d="M22 132H52V154L38 176H16L22 154ZM18 452H44V472H54V500H24V472H18Z" />
      <path class="handle" d="M-8 312H8L4 372H-4Z" />
      <path class="iron" d="M-17 298-11 314H11L17 298M0 300V314M-11 346H11" />
    </g>
  );
}

/** The living rock that the hall is cut from. */
function Roof(): JSX.Element {
  const teeth = Array.from({ length: 32 }, (_, tooth) => {
    const depth = 28 + ((tooth * 37) % 45) + Math.abs(tooth - 15.5) ** 2 * 0.36;
    return `L${tooth * 50 + 22} ${depth}l7 0L${tooth * 50 + 50} ${depth * 0.45}`;
  });
  return <path class="roof" d={`M0 0V70${teeth.join('')}V0Z`} />;
}

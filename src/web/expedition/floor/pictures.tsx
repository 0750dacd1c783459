import type { JSX } from 'preact';
import { chestPicture } from '../../caves/scene/index.js';

const STEPS = ['var(--stone-82)', 'var(--sand-69)', 'var(--stone-56)', 'var(--stone-36)'];

/** The flask of oil is drawn as an oil can, because players think that a glass flask is a potion. */
const flask = (
  <>
    <ellipse stroke="none" fill="var(--shade-30)" cx="5" cy="8.6" rx="3.2" ry=".7" />
    <circle stroke="none" fill="var(--gold-90)" opacity=".22" cx="5" cy="5.8" r="4" />
    <path fill="var(--dusk-68)" d="M3.2 4.4Q.5 3.9.7 6t2.3 1.6v-.8Q1.6 7 1.5 6t1.6-.8z" />
    <path fill="var(--slate-84)" d="m6.6 6 2-3.7.8.4-2.2 4.9z" />
    <path fill="var(--red-55)" d="M3.3 4h3.2l.9 4.1q-2.5 1.1-5 0z" />
    <path fill="var(--slate-84)" d="M3.3 4q.3-1 1.2-1.1v-.7h.8v.7q.9.1 1.2 1.1z" />
    <path stroke="none" fill="var(--gold-90)" d="M4.9 4.8q1.7 2 1 2.8-1 .8-2 0-.7-.8 1-2.8z" />
    <path fill="var(--gold-90)" d="M9.3 3.6q.8 1.1.4 1.5-.4.3-.8 0-.4-.4.4-1.5z" />
  </>
);

const lair = (
  <>
    <ellipse fill="var(--red-32)" cx="5" cy="7" rx="4.7" ry="2.6" />
    <ellipse stroke="none" fill="var(--dusk-21)" cx="5" cy="7.1" rx="3.7" ry="1.8" />
    <path fill="var(--stone-97)" d="m.8 8 .3-2 .9 2.3zM9.2 8l-.3-2L8 8.3zM2.6 9.2l.3-1.3.7 1.5z" />
  </>
);

const spring = (
  <>
    <path fill="var(--dusk-68)" d="M.7 6v1.3q.6 2 4.3 2t4.3-2V6z" />
    <ellipse fill="var(--slate-84)" cx="5" cy="6" rx="4.3" ry="2.3" />
    <ellipse fill="var(--blue-73)" cx="5" cy="6" rx="3.3" ry="1.5" />
    <path
      fill="var(--blue-91)"
      d="M4.4 6.2q.3-3-.6-3.1-.9 0-1.3 1.3Q1.9 1.6 3.7 1.5q1 0 1.3 1.1.3-1.1 1.3-1.1 1.8.1 1.2 2.9-.4-1.3-1.3-1.3-.9.1-.6 3.1z"
    />
    <path fill="var(--red-72)" d="M5 9 4.1 8q-.2-.9.9-.5 1.1-.4.9.5z" />
  </>
);

const stair = (
  <>
    <path fill="var(--slate-75)" d="M.5 9.5V4a4.5 3.7 0 0 1 9 0v5.5z" />
    <path fill="var(--slate-15)" d="M1.9 9.5V4.2a3.1 2.5 0 0 1 6.2 0v5.3z" />
    {STEPS.map((fill, step) => (
      <rect key={fill} fill={fill} x={1.9 + 0.4 * step} y={8.3 - 1.15 * step} width={6.2 - 0.8 * step} height="1.2" />
    ))}
    <path fill="var(--gold-90)" d="M4.3 1.5h1.4V3h1L5 4.7 3.3 3h1z" />
  </>
);

/** These are the pictures of the terrain that the Expedition adds to Caves. The stair replaces the treasure. */
export const FLOOR_PICTURES: Readonly<Record<string, JSX.Element>> = {
  smallLair: lair,
  middlingLair: lair,
  greatLair: lair,
  flask,
  chest: chestPicture,
  spring,
  treasure: stair,
};

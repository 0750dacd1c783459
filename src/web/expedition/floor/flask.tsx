import type { JSX } from 'preact';

/** An oil can with a drop on its side, since a glass flask is taken for a potion. */
export const flask: JSX.Element = (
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

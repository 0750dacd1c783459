import type { JSX } from 'preact';
import styles from './fixtures.module.css';

/** The chest moves aside and opens when the Adventurer reaches it. */
export const chestPicture: JSX.Element = (
  <g class={styles.chest}>
    <g stroke="none" fill="var(--gold-90)">
      <ellipse cx="5" cy="5.6" rx="5.3" ry="4.8" opacity=".16" />
      <ellipse cx="5" cy="5.8" rx="4.5" ry="3.9" opacity=".22" />
      <ellipse fill="var(--cave-shadow)" cx="5.2" cy="8.6" rx="4.2" ry="1" />
    </g>
    <g class={styles.openLid}>
      <path fill="var(--gold-90)" d="M1.4 5 .9 1.2Q5-.6 9.1 1.2L8.6 5z" />
      <path fill="var(--red-39)" d="M2.1 5 1.8 1.8Q5 .5 8.2 1.8L7.9 5z" />
      <path fill="var(--gold-90)" d="M1.5 5.4q.2-1.5 1.5-1.4.5-1.4 1.9-1.1 1.4-.5 2 1 1.4-.1 1.6 1.5z" />
      <path fill="none" stroke="var(--gold-71)" d="M3.2 4.7h.8M4.7 3.8h.8M6 4.7h.8" />
      <path fill="var(--teal-84)" stroke-width=".22" d="m5.9 3.1.5-.6h.9l.5.6-.95 1.1z" />
    </g>
    <path fill="var(--red-52)" d="M1.3 5.2h7.4l-.3 3.5H1.6z" />
    <path stroke="none" fill="var(--shade-20)" d="M1.5 7.3h5V5.3h2.1l-.3 3.3H1.7z" />
    <path fill="var(--gold-90)" d="M1.2 5.2h1.4v3.6H1.5zM7.4 5.2h1.4l-.3 3.6H7.4z" />
    <g class={styles.shutLid}>
      <path fill="var(--red-59)" d="M1.2 5.2V3.9q0-2.1 2-2.1h3.6q2 0 2 2.1v1.3z" />
      <path fill="none" stroke="var(--orange-76)" stroke-width=".45" d="M3.6 2.7h2.6" />
      <path
        fill="var(--gold-90)"
        d="M1.2 5.2V3.9q0-2.1 2-2.1-.6.8-.6 2.1v1.3zM8.8 5.2V3.9q0-2.1-2-2.1.6.8.6 2.1v1.3z"
      />
    </g>
    <rect fill="var(--gold-90)" x="1" y="4.8" width="8" height=".9" rx=".3" />
    <path fill="var(--sand-93)" d="M4.1 4.4h1.8v1.8L5 7l-.9-.8z" />
    <path stroke-width=".45" d="M5 5.3v.6" />
    <path
      stroke="none"
      fill="var(--white)"
      d="m8.6.4.3 1 1 .3-1 .3-.3 1-.3-1-1-.3 1-.3zM1.1 1l.2.6.6.2-.6.2-.2.6-.2-.6-.6-.2.6-.2z"
    />
  </g>
);

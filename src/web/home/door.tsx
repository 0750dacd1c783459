import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { Icon } from '../art/icon.js';
import { workScores } from '../storage/work-scores.js';
import { hashOf } from '../ui/router.js';
import styles from './door.module.css';

/** Links to the Workshop, and shows how many checks pass in the assignments that the student has begun. */
export function WorkshopDoor(): JSX.Element {
  const scores = Object.values(workScores.value);
  const passed = scores.reduce((total, { score }) => total + score, 0);
  const all = scores.reduce((total, { outOf }) => total + outOf, 0);
  return (
    <a class={clsx('button', styles.door)} href={hashOf('workshop')} style={{ '--share': passed / (all || 1) }}>
      <span class={styles.arch}>
        <Icon name="anvil-impact" />
      </span>
      <span class={styles.words}>
        <b>Workshop</b>
        <span>{all > 0 ? `${passed} of ${all} checks pass` : 'Write the games yourself'}</span>
      </span>
    </a>
  );
}

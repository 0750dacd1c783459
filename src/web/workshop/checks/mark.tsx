import type { JSX } from 'preact';
import { Icon, type IconName } from '../../art/icon.js';
import type { Standing } from './finding.js';
import styles from './mark.module.css';

const MARKS: Readonly<Record<Standing, readonly [IconName, words: string]>> = {
  passed: ['check', 'passed'],
  failed: ['x', 'has a mistake'],
  unwritten: ['circle-dashed', 'to write'],
  skipped: ['circle-dashed', 'waiting'],
};

/** Shows how a check, a file or a step stands, as a small picture and in words for a screen reader. */
export function Mark({ standing }: { standing: Standing }): JSX.Element {
  const [icon, words] = MARKS[standing];
  return (
    <span key={standing} class={styles.mark} data-standing={standing} role="img" aria-label={words}>
      <Icon name={icon} />
    </span>
  );
}

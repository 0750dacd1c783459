import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { scoreOf } from '../../../workshop/checker/report.js';
import { Icon } from '../../art/icon.js';
import { type Finding, standingOf } from '../checks/finding.js';
import { Mark } from '../checks/mark.js';
import styles from './guide.module.css';

interface ScoresProps {
  /** This says where the files came from. */
  from: string;
  findings: readonly Finding[];
  /** This names the file for extra credit, if somebody has written in it. */
  extra: string | undefined;
  file: string;
  onOpen(file: string): void;
}

/** A visitor sees each file's score in place of the introduction. */
export function Scores({ from, findings, extra, file, onOpen }: ScoresProps): JSX.Element {
  const row = (name: string, mark: JSX.Element, words: string): JSX.Element => (
    <li key={name}>
      <button type="button" aria-current={name === file} onClick={() => onOpen(name)}>
        {mark} {name} <b>{words}</b>
      </button>
    </li>
  );
  const score = (some: readonly Finding[]): string => `${scoreOf(some)} of ${some.length}`;
  return (
    <>
      <header class={styles.heading}>
        <p class="quiet">The score of {from}</p>
        <h2>{findings.length > 0 ? score(findings) : 'Checking…'}</h2>
      </header>
      <div class={clsx('scrolling', styles.body)}>
        <ul class={styles.scores}>
          {[...new Set(findings.map((each) => each.file))].map((name) => {
            const own = findings.filter((each) => each.file === name);
            return row(name, <Mark standing={standingOf(own)} />, score(own));
          })}
          {extra && row(extra, <Icon name="lightbulb" />, 'has extra credit')}
        </ul>
      </div>
    </>
  );
}

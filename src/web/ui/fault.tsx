import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { Icon } from '../art/icon.js';
import { showDialog } from './dialog.js';
import styles from './fault.module.css';
import { focusOnArrival } from './play-area.js';
import { problemsOf } from './transfer.js';

interface FaultProps {
  title: string;
  problems: readonly string[];
  way?: { label: string; hash: string };
}

export function FaultScreen({ title, problems, way }: FaultProps): JSX.Element {
  return (
    <main class={clsx('stack', styles.fault)} tabIndex={-1} ref={focusOnArrival}>
      <Icon name="old-lantern" class={styles.lantern} />
      <h1>{title}</h1>
      <Problems problems={problems} />
      <div class="row">
        {way && (
          <a class="button primary" href={way.hash}>
            {way.label}
          </a>
        )}
        <a class="button" href="#/">
          All games
        </a>
      </div>
    </main>
  );
}

export function ModFault({ problems }: { problems: readonly string[] }): JSX.Element {
  const mend = 'Mend the file and save it, and this page reloads. Your game is kept.';
  return <FaultScreen title="The mod has a mistake" problems={[...problems, mend]} />;
}

export function Problems({ problems }: { problems: readonly string[] }): JSX.Element {
  return (
    <div class={styles.problems} role="alert">
      {problems.map((problem) => (
        <p key={problem}>{problem}</p>
      ))}
    </div>
  );
}

export function showProblems(title: string, error: unknown): void {
  showDialog(title, <Problems problems={problemsOf(error)} />);
}

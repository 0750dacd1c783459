import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { isGameName } from '../../catalog.js';
import { count } from '../../core/text/format.js';
import type { Assignment } from '../../workshop/assignment.js';
import { parseSpecification } from '../../workshop/specification.js';
import { cavern } from '../art/cavern.js';
import { PosterFrame } from '../home/poster.js';
import { TopBar } from '../shell/top-bar.js';
import { workScores } from '../storage/work-scores.js';
import { useFileDrop } from '../ui/file-drop.js';
import { focusOnArrival } from '../ui/play-area.js';
import { hashOf } from '../ui/router.js';
import styles from './list.module.css';
import { openFiles } from './work/transfer.js';

export function AssignmentList({ assignments }: { assignments: readonly Assignment[] }): JSX.Element {
  useFileDrop('work', (files) => void openFiles(files));
  return (
    <main class={styles.list} tabIndex={-1} ref={focusOnArrival} data-status="choosing">
      <TopBar title="Workshop" subtitle="Learn classes, inheritance and interfaces" menu={[]} />
      {cavern}
      <div class={styles.choice}>
        <p class={styles.welcome}>
          <b>Write a game’s classes yourself, and then play them.</b> You write TypeScript in small steps, and checks
          show you what to mend. There is nothing to install, and your work is kept in this browser.
        </p>
        {/* The shortest assignment comes first. */}
        {assignments
          .toSorted((a, b) => a.files.length - b.files.length)
          .map((assignment) => (
            <AssignmentPoster key={assignment.name} assignment={assignment} />
          ))}
      </div>
    </main>
  );
}

function AssignmentPoster({ assignment }: { assignment: Assignment }): JSX.Element {
  const { name, title, blurb, files, specification } = assignment;
  const stored = workScores.value[name];
  const hash = hashOf(`workshop/${name}`);
  const size = `${count(parseSpecification(specification).steps.length, 'step')}, ${count(files.length, 'file')}`;
  return (
    <PosterFrame name={isGameName(name) ? name : 'caves'} hash={hash}>
      <h2>{title}</h2>
      {/* The last two words stay on one line. */}
      <p>{blurb.replace(/ (?=\S+$)/, '\u00a0')}</p>
      <div class={styles.meter} style={{ '--share': stored ? stored.score / stored.outOf : 0 }}>
        {stored ? `${stored.score} of ${stored.outOf} checks pass` : size}
      </div>
      <a class={clsx('button primary', styles.open)} href={hash}>
        {stored ? 'Continue' : 'Begin'}
        <span class="unseen"> {name}</span>
      </a>
    </PosterFrame>
  );
}

import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../core/text/format.js';
import { type CheckResult, scoreOf } from '../../../workshop/checker/report.js';
import { type Files, fileNameOf } from '../../../workshop/files.js';
import { Icon } from '../../art/icon.js';
import { closeDialog } from '../../ui/dialog.js';
import { TextField } from '../../ui/fields.js';
import { readLocal, writeLocal } from '../../ui/local.js';
import styles from './hand-in.module.css';
import { downloadZip } from './transfer.js';
import { differences, type Work } from './work.js';

const NAME_KEY = 'underhall/workshop-name';
const ADVICE = 'Nothing has been sent yet: give that file to your teacher, or upload it to your course site.';

/** The dialog needs only this much of the page's `LiveChecks`. */
export interface Checks {
  readonly findings: ReadonlySignal<readonly CheckResult[]>;
  readonly checkedFiles: ReadonlySignal<Files | undefined>;
  readonly isChecking: ReadonlySignal<boolean>;
}

/** Shows what the work would score, and downloads it. A teacher's marks name each student by the name of his zip. */
export function HandIn({ work, checks }: { work: Work; checks: Checks }): JSX.Element {
  const { assignment } = work;
  const files = work.own.value;
  const [name, setName] = useState(readLocal(NAME_KEY) ?? '');
  const zip = `${name.trim() && `${fileNameOf(name.trim())}-`}${assignment.name}.zip`;
  const submit = (event: Event): void => {
    event.preventDefault();
    writeLocal(NAME_KEY, name.trim() || undefined);
    closeDialog();
    void downloadZip(work, files, zip, ADVICE);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class={styles.score} role="status">
        {checks.checkedFiles.value === files ? (
          <Score results={checks.findings.value} isStarter={differences(files, assignment.starter).length === 0} />
        ) : checks.isChecking.value ? (
          <p>Your files are being checked.</p>
        ) : (
          <p>The checks could not finish, so these files may get no score.</p>
        )}
      </div>
      <TextField label="Your name, for the file (optional)" value={name} onChange={setName} />
      <button type="submit" class={`button primary ${styles.download}`}>
        <Icon name="download" /> Download {zip}
      </button>
    </form>
  );
}

function Score({ results, isStarter }: { results: readonly CheckResult[]; isStarter: boolean }): JSX.Element {
  const unpassed = results.filter(({ status }) => status !== 'passed');
  const files = [...new Set(unpassed.map(({ file }) => file))];
  return (
    <>
      <h3>
        {scoreOf(results)} of {results.length} checks pass
      </h3>
      {isStarter ? (
        <p class={styles.warning}>These files are still the starter. None of your own code is in them.</p>
      ) : files.length === 0 ? (
        <p>That is full marks.</p>
      ) : (
        <>
          <p class={styles.warning}>You can hand in now, but these do not pass yet:</p>
          <ul>
            {files.map((file) => {
              const [first, ...others] = unpassed.filter((each) => each.file === file);
              return (
                <li key={file}>
                  <b>{file}:</b> {first?.check}{' '}
                  {others.length > 0 && <span class="quiet">(and {count(others.length, 'other check')})</span>}
                </li>
              );
            })}
          </ul>
        </>
      )}
    </>
  );
}

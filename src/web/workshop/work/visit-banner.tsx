import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { Icon } from '../../art/icon.js';
import { Button } from '../../ui/buttons.js';
import { adopt, switchFiles } from './replace.js';
import styles from './visit-banner.module.css';
import { differences, type Work } from './work.js';

/** During a visit, this says whose files are shown. The page puts it where it is always in view. */
export function VisitBanner({ work }: { work: Work }): JSX.Element {
  const { visit } = work;
  const hasWork = visit && differences(work.own.value, work.assignment.starter).length > 0;
  const leave = (): void => {
    switchFiles(work);
    // The button that has the focus is about to be removed.
    document.querySelector('main')?.focus();
  };
  return (
    <div role="status">
      {visit && (
        <div class={clsx('row', styles.banner)}>
          <Icon name="eye" />
          <p>
            You are looking at <b>{visit.from}</b>. Changes here are lost when you close the tab.
          </p>
          {visit.edited && <Button onClick={() => adopt(work, visit.from, visit.files)}>Keep as my work</Button>}
          <Button onClick={leave}>{hasWork ? 'Back to my work' : 'Write my own'}</Button>
        </div>
      )}
    </div>
  );
}

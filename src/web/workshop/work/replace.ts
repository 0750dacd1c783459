import type { Files } from '../../../workshop/files.js';
import type { Cause } from '../../storage/history.js';
import { closeDialog } from '../../ui/dialog.js';
import { dismiss, notify } from '../../ui/notices.js';
import type { Visit, Work } from './work.js';

/** Shows a notice about the files as they are now. It goes away when they change, because it is then out of date. */
export function announce(work: Work, news: string, action?: { label: string; act(): void }): void {
  const files = work.files.peek();
  notify(news, { passing: true, thisScreen: true, action });
  const stop = work.files.subscribe((later) => {
    if (later === files) return;
    dismiss(news);
    stop();
  });
}

/** Replaces the student's own files, closes the dialog, and offers to undo the change. */
export function replaceWork(work: Work, files: Files, cause: Cause, news: string): void {
  const [before, visit] = [work.own.peek(), work.visit];
  const undo = (): void => {
    work.replace(before, 'restore');
    if (visit) work.beginVisit(visit);
  };
  work.replace(files, cause);
  closeDialog();
  announce(work, news, { label: 'Undo', act: undo });
}

/** Shows the `next` visit, or else the student's own files. If the present visit was edited, a notice leads back to it. */
export function switchFiles(work: Work, next?: Visit): void {
  const left = work.visit;
  if (next) work.beginVisit(next);
  else work.endVisit();
  if (!left?.edited) return;
  const action = { label: 'Return to them', act: () => work.beginVisit(left) };
  announce(work, `Your changes to ${left.from} are not kept.`, action);
}

export function adopt(work: Work, from: string, files: Files): void {
  replaceWork(work, files, 'open', `Your work now has the code from ${from}.`);
}

import type { Files } from '../../../workshop/files.js';
import type { Cause } from '../../storage/history.js';
import { closeDialog } from '../../ui/dialog.js';
import { dismiss, notify } from '../../ui/notices.js';
import { differences, type Work } from './work.js';

let lastNews = '';

/** Shows a notice that offers to take back the latest change. It takes the place of the last such notice. */
export function offerUndo(news: string, label: string, act: () => void): void {
  dismiss(lastNews);
  lastNews = news;
  notify(news, { thisScreen: true, action: { label, act } });
}

/** Replaces the student's own files, closes the dialog, and offers to undo the change. */
export function replaceWork(work: Work, files: Files, cause: Cause, news: string): void {
  const before = work.own.peek();
  work.replace(files, cause);
  closeDialog();
  const changed = differences(before, work.own.peek());
  offerUndo(news, 'Undo', () => {
    // A file that the change did not touch keeps whatever has been typed in it since.
    const untouched = Object.entries(work.own.peek()).filter(([file]) => !changed.includes(file));
    const restored = Object.entries(before).filter(([file]) => changed.includes(file));
    work.replace(Object.fromEntries([...untouched, ...restored]), 'restore');
  });
}

export function adopt(work: Work, from: string, files: Files): void {
  replaceWork(work, files, 'open', `Your work now has the code from ${from}.`);
}

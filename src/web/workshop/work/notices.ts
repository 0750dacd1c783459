import { useLayoutEffect } from 'preact/hooks';
import { askToPersist, erasesUnused, secureStorage } from '../../shell/persistence.js';
import { lastDiverged, loadWork, workUnread, workUnsaved } from '../../storage/work.js';
import { useWindowEvent } from '../../ui/hooks.js';
import { dismiss, notify } from '../../ui/notices.js';
import { showEarlierVersions } from './earlier-versions.js';
import type { Work } from './work.js';

const UNSAVED =
  "This browser's storage is full or forbidden, so your latest changes are only in this tab. You can work on, but download your work before you leave.";
const UNREAD =
  "Work that was stored earlier can't be read just now. It is not lost, and nothing that you type will erase it.";

// This warning outlasts the page, because the changes are still in danger when the student looks at another page.
let warned = false;
workUnsaved.subscribe((unsaved) => {
  if (warned && !unsaved) {
    dismiss(UNSAVED);
    notify('Your work is stored again.', { brief: true });
  }
  warned = unsaved;
});

/** This has the work of each assignment that this tab has shown. A visit lasts while the tab shows other pages. */
const opened = new Map<string, Work>();

/** Only this tab has what was typed in a visit, so the browser asks before it closes the tab. */
function askAboutVisits(event: Event): void {
  if ([...opened.values()].some(({ visit }) => visit?.edited)) event.preventDefault();
}

/** Tells the student when storage fails, and when a file was changed in two places. */
export function useWorkNotices(work: Work, download: () => void): void {
  const [unsaved, unread] = [workUnsaved.value, workUnread.value];
  useLayoutEffect(() => {
    if (unsaved) notify(UNSAVED, { action: { label: 'Download', act: download } });
  }, [unsaved]);

  useLayoutEffect(() => {
    if (unread) notify(UNREAD, { thisScreen: true, action: { label: 'Try again', act: () => location.reload() } });
    else dismiss(UNREAD);
  }, [unread]);

  // The browser is asked to keep the storage when the student comes back to some work, and not during typing.
  // A refusal is worth a warning here only if one week away would erase the work.
  useLayoutEffect(() => {
    if (work.histories.peek().length > 0) void (erasesUnused ? secureStorage() : askToPersist());
  }, [work]);

  useLayoutEffect(() => {
    const old = lastDiverged.peek();
    return lastDiverged.subscribe((history) => {
      if (history === old || history?.assignment !== work.assignment.name) return;
      notify(`${history.file} was changed in two places. The later text is here, and the other is kept too.`, {
        passing: true,
        thisScreen: true,
        action: { label: 'Earlier versions', act: () => showEarlierVersions(work, history.file) },
      });
    });
  }, [work]);

  // Another tab can't announce a change while localStorage is full, so this tab reads again when the student returns.
  useWindowEvent('focus', () => void loadWork());

  useLayoutEffect(() => {
    opened.set(work.assignment.name, work);
    addEventListener('beforeunload', askAboutVisits);
  }, [work]);
}

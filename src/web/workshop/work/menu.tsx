import type { JSX } from 'preact';
import { exportAll } from '../../storage/backup.js';
import { Button } from '../../ui/buttons.js';
import { closeDialog, showDialog } from '../../ui/dialog.js';
import { Menu } from '../../ui/lists.js';
import { showEarlierVersions } from './earlier-versions.js';
import { useWorkNotices } from './notices.js';
import { replaceWork } from './replace.js';
import type { Work } from './work.js';

/** Shows the buttons for the student's work, and its notices. `file` is the file that the editor shows. */
export function WorkMenu({ work, file }: { work: Work; file?: string }): JSX.Element {
  useWorkNotices(work, () => void exportAll());
  const open = (): void =>
    showDialog(
      'My work',
      <Menu
        items={[
          { icon: 'hourglass', label: 'Earlier versions', act: () => showEarlierVersions(work, file) },
          {
            icon: 'rotate-ccw',
            label: 'Start again',
            act: () => showDialog('Start again', <StartAgain work={work} />),
          },
        ]}
      />,
    );
  return (
    <Button icon="folder-open" onClick={open}>
      My work
    </Button>
  );
}

function StartAgain({ work }: { work: Work }): JSX.Element {
  return (
    <>
      <p>
        Every file goes back to the starter, and the files that you added are removed. What you wrote stays under
        Earlier versions, where you can also start one file again.
      </p>
      <div class="row">
        <Button class="primary" onClick={() => replaceWork(work, {}, 'restart', 'You have started again.')}>
          Start again
        </Button>
        <Button onClick={closeDialog}>Keep my work</Button>
      </div>
    </>
  );
}

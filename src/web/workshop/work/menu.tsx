import type { JSX } from 'preact';
import { exportAll } from '../../storage/backup.js';
import { Button, FileButton } from '../../ui/buttons.js';
import { closeDialog, showDialog } from '../../ui/dialog.js';
import { useFileDrop } from '../../ui/file-drop.js';
import { Menu, type MenuItem } from '../../ui/lists.js';
import { notify } from '../../ui/notices.js';
import { showEarlierVersions } from './earlier-versions.js';
import { type Checks, HandIn } from './hand-in.js';
import styles from './menu.module.css';
import { useWorkNotices } from './notices.js';
import { adopt, replaceWork } from './replace.js';
import { downloadZip, openFiles } from './transfer.js';
import type { Visit, Work } from './work.js';

/** Shows the buttons for the student's work, and its notices. `file` is the file that the editor shows. */
export function WorkMenu({ work, checks, file }: { work: Work; checks: Checks; file?: string }): JSX.Element {
  useWorkNotices(work, () => void downloadZip(work, work.own.peek()));
  useFileDrop('work', (files) => void openFiles(files, work));
  const { visit } = work;
  const title = visit ? 'These files' : 'My work';
  const open = (): void =>
    showDialog(
      title,
      <>
        <Menu items={work.visit ? visitItems(work, work.visit) : ownItems(work, file)} />
        <FileButton multiple onFiles={(files) => void openFiles(files, work)}>
          Open a zip or .ts files
        </FileButton>
        <p class="quiet">You can also drop them on the page. Opening changes nothing until you choose.</p>
      </>,
    );
  return (
    <>
      <Button icon="folder-open" class={styles.open} label={title} onClick={open}>
        <span>{title}</span>
      </Button>
      {!visit && (
        <Button
          icon="download"
          class={styles.handIn}
          onClick={() => showDialog('Hand in', <HandIn work={work} checks={checks} />)}
        >
          Hand in
        </Button>
      )}
    </>
  );
}

function ownItems(work: Work, file: string | undefined): MenuItem[] {
  return [
    { icon: 'hourglass', label: 'Earlier versions', act: () => showEarlierVersions(work, file) },
    { icon: 'download', label: 'Download a backup', act: backUp },
    { icon: 'rotate-ccw', label: 'Start again', act: () => showDialog('Start again', <StartAgain work={work} />) },
  ];
}

async function backUp(): Promise<void> {
  const advice = 'The backup has your work and your games. To bring them back, drop it on this page.';
  notify((await exportAll()) ?? advice, { passing: true });
}

function visitItems(work: Work, { from, files }: Visit): MenuItem[] {
  return [
    { icon: 'download', label: 'Download these files', act: () => void downloadZip(work, files) },
    { icon: 'pencil', label: 'Make them my work', act: () => adopt(work, from, files) },
  ];
}

function StartAgain({ work }: { work: Work }): JSX.Element {
  return (
    <>
      <p>
        Every file goes back to the starter, and the files that you added are removed. What you wrote stays under
        Earlier versions, where you can bring it all back, or start only one file again.
      </p>
      <div class="row">
        <Button onClick={() => replaceWork(work, {}, 'restart', 'You have started again.')}>Start again</Button>
        <Button class="primary" autofocus onClick={closeDialog}>
          Keep my work
        </Button>
      </div>
    </>
  );
}

import type { JSX } from 'preact';
import { packLink } from '../../../workshop/play/link.js';
import { Button } from '../../ui/buttons.js';
import { closeDialog } from '../../ui/dialog.js';
import { hashOf } from '../../ui/router.js';
import { copyLink, notifyProblems } from '../../ui/transfer.js';
import type { Work } from '../work/work.js';

/** Says what a link to the student's game gives away, before the link is copied. */
export function Share({ work }: { work: Work }): JSX.Element {
  const copy = (): void => {
    closeDialog();
    packLink(work.files.peek()).then(
      (game) => copyLink(hashOf(`workshop/${work.assignment.name}`, { game })),
      notifyProblems,
    );
  };
  return (
    <>
      <p id="share-warning">
        Your game runs on your classes, so <b>the link holds your answers to every step</b>. Anyone who has the link can
        read and copy them. If your work is marked, ask your teacher before you give the link to a classmate.
      </p>
      <Button class="primary" icon="link" autofocus aria-describedby="share-warning" onClick={copy}>
        Copy the link
      </Button>
    </>
  );
}

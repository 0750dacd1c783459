import { Button } from '../../ui/buttons.js';
import { closeDialog, showDialog } from '../../ui/dialog.js';
import { go, hashOf } from '../../ui/router.js';

/** Opens a game's board in the editor. If the board is `secret`, it first warns that hidden teleports will be shown. */
export function editBoard(link: string, secret: boolean): void {
  const open = (): void => go(link.replace(hashOf('caves'), hashOf('caves/editor')));
  const warning = (
    <>
      <p>The editor shows the whole board, so it gives away any hidden teleports. Your game stays as it is.</p>
      <div class="row">
        <Button class="primary" onClick={open}>
          Show it all
        </Button>
        <Button onClick={closeDialog}>Keep playing</Button>
      </div>
    </>
  );
  if (secret) showDialog('Edit this board', warning);
  else open();
}

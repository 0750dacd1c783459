// The way from a game into the editor.
import { Button } from '../../ui/buttons.js';
import { closeDialog, showDialog } from '../../ui/dialog.js';
import { go, hashOf } from '../../ui/router.js';

/** Opens the board of a game's link. `secret` says that the player may not know where its teleports are. */
export function editBoard(link: string, secret: boolean): void {
  const open = (): void => go(link.replace(hashOf('caves'), hashOf('caves/editor')));
  if (!secret) {
    open();
    return;
  }
  showDialog(
    'Edit this board',
    <>
      <p>The editor shows the whole board, so it gives away any hidden teleports. Your game stays as it is.</p>
      <div class="row">
        <Button class="primary" onClick={open}>
          Show it all
        </Button>
        <Button onClick={closeDialog}>Keep playing</Button>
      </div>
    </>,
  );
}

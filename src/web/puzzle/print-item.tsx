import { PRINTERS, type PuzzleName } from '../../catalog.js';
import type { Puzzle } from '../../puzzle/definition.js';
import type { PuzzleController } from '../../puzzle/play/controller.js';
import type { Printer } from '../../puzzle/print/printer.js';
import type { MenuItem } from '../shell/top-bar.js';
import { Button } from '../ui/buttons.js';
import { closeDialog, showDialog } from '../ui/dialog.js';
import { modFor } from '../ui/mod.js';
import { notify } from '../ui/notices.js';

/** `cost` is what to say of the answer's price, if it has one. */
export function printItem<G extends Puzzle>(controller: PuzzleController<G>, cost: string): MenuItem {
  const print = async (withAnswer: boolean): Promise<void> => {
    closeDialog();
    const loading = Promise.all([
      import('./print.js'),
      PRINTERS[controller.definition.kind.name as PuzzleName](modFor(controller.definition.kind.name)),
    ]);
    const [printing, printer] = await loading.catch(() => []);
    if (printing) await printing.printPuzzle(controller, printer as Printer<G>, withAnswer);
    else notify('Printing could not be loaded. Reload the page to try again.');
  };
  const act = (): void =>
    showDialog(
      'Print',
      <>
        <p>A worksheet of this puzzle from its start, in black and white.</p>
        <div class="menu">
          <Button class="bare" icon="printer" onClick={() => print(false)}>
            The puzzle alone
          </Button>
          <Button class="bare" icon="lightbulb" onClick={() => print(true)}>
            With its answer{cost}
          </Button>
        </div>
      </>,
    );
  return { icon: 'printer', label: 'Print', act };
}

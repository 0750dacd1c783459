import { PRINTERS, type PuzzleName } from '../../catalog.js';
import type { Puzzle } from '../../puzzle/definition.js';
import type { PuzzleController } from '../../puzzle/play/controller.js';
import type { Printer } from '../../puzzle/print/printer.js';
import { showDialog } from '../ui/dialog.js';
import { arrival } from '../ui/late.js';
import { Menu, type MenuItem } from '../ui/lists.js';
import { modFor } from '../ui/mod.js';
import { notifyProblems } from '../ui/transfer.js';

/** Returns the menu's Print item. `cost` is a warning, such as "(counts as a hint)", for printing with the answer. */
export function printItem<G extends Puzzle>(controller: PuzzleController<G>, cost: string): MenuItem {
  const print = async (withAnswer: boolean): Promise<void> => {
    const loading = Promise.all([
      import('./print.js'),
      PRINTERS[controller.definition.kind.name as PuzzleName](modFor(controller.definition.kind.name)),
    ]);
    const [printing, printer] = (await arrival(loading).catch(notifyProblems)) ?? [];
    await printing?.printPuzzle(controller, printer as Printer<G>, withAnswer);
  };
  const items: MenuItem[] = [
    { icon: 'printer', label: 'The puzzle alone', act: () => print(false) },
    { icon: 'lightbulb', label: `With its answer${cost}`, act: () => print(true) },
  ];
  const choices = (
    <>
      <p>A worksheet of this puzzle from its start, in black and white.</p>
      <Menu items={items} />
    </>
  );
  return { icon: 'printer', label: 'Print', act: () => showDialog('Print', choices) };
}

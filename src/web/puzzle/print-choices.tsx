import type { JSX } from 'preact';
import { PRINTERS, type PuzzleName } from '../../catalog.js';
import type { Puzzle } from '../../puzzle/definition.js';
import type { PuzzleController } from '../../puzzle/play/controller.js';
import type { Printer } from '../../puzzle/print/printer.js';
import { arrivalHere } from '../ui/late.js';
import { Menu, type MenuItem } from '../ui/lists.js';
import { modFor } from '../ui/mod.js';
import { notifyProblems } from '../ui/transfer.js';

interface PrintChoicesProps<G extends Puzzle> {
  controller: PuzzleController<G>;
  /** This warning, such as "(counts as a hint)", is shown for printing with the answer. */
  cost: string;
}

export function PrintChoices<G extends Puzzle>({ controller, cost }: PrintChoicesProps<G>): JSX.Element {
  const print = async (withAnswer: boolean): Promise<void> => {
    const { name } = controller.definition.kind;
    const loading = Promise.all([import('./print.js'), PRINTERS[name as PuzzleName](modFor(name))]);
    const [printing, printer] = (await arrivalHere(loading).catch(notifyProblems)) ?? [];
    await printing?.printPuzzle(controller, printer as Printer<G>, withAnswer);
  };
  const items: MenuItem[] = [
    { icon: 'printer', label: 'The puzzle alone', act: () => print(false) },
    { icon: 'lightbulb', label: `With its answer${cost}`, act: () => print(true) },
  ];
  return (
    <>
      <p>A worksheet of this puzzle from its start, in black and white.</p>
      <Menu items={items} />
    </>
  );
}

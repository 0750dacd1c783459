import type { Puzzle } from '../../puzzle/definition.js';
import type { PuzzleController } from '../../puzzle/play/controller.js';
import { answeredExercise, knownExercise } from '../../puzzle/print/exercise.js';
import type { Printer } from '../../puzzle/print/printer.js';
import { makeWorksheet } from '../../puzzle/print/worksheet.js';
import { route } from '../ui/router.js';

/**
 * The iframe stays until the next print or the next screen, because a phone still reads the iframe after the
 * `afterprint` event.
 */
let frame: HTMLIFrameElement | undefined;

function removeFrame(): void {
  frame?.remove();
  frame = undefined;
}

route.subscribe(removeFrame);

export async function printPuzzle<G extends Puzzle>(
  controller: PuzzleController<G>,
  printer: Printer<G>,
  withAnswer: boolean,
): Promise<void> {
  const exercise = withAnswer ? await answeredExercise(controller, printer) : knownExercise(controller, printer);
  if (exercise) printDocument(makeWorksheet(controller.definition.kind.name, printer, [exercise]));
}

/** Prints from a hidden iframe, so that the app's styles do not apply and no pop-up blocker stops the printing. */
function printDocument(html: string): void {
  const focused = document.activeElement;
  removeFrame();
  frame = Object.assign(document.createElement('iframe'), { title: 'Worksheet', srcdoc: html });
  // The iframe is hidden this way, because Firefox prints nothing of an iframe with `display: none`.
  frame.style.cssText = 'position: fixed; width: 0; height: 0; border: 0; visibility: hidden';
  frame.addEventListener('load', () => {
    frame?.contentWindow?.print();
    if (focused instanceof HTMLElement) focused.focus();
  });
  document.body.append(frame);
}

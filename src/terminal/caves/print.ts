import { cavesDefinition } from '../../games/caves/definition.js';
import { cavesPrinter } from '../../games/caves/print/printer.js';
import { parseBoards } from '../../games/caves/rules/board-text.js';
import { setupOfBoard } from '../../games/caves/rules/setup.js';
import { parseFile } from '../io/files.js';
import { printWorksheet } from '../puzzle/print.js';

export function printBoardFiles(files: readonly string[]): Promise<void> {
  const boards = files.flatMap((file) => parseFile(file === '-' ? 0 : file, parseBoards));
  // A safe win rolls no dice, so any seed will do.
  const setups = boards.map((board) => setupOfBoard(board, ''));
  return printWorksheet(cavesDefinition, cavesPrinter, setups);
}

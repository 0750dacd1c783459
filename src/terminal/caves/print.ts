import { defineCaves } from '../../games/caves/definition.js';
import { cavesPrinter } from '../../games/caves/print/printer.js';
import { parseSoundBoards } from '../../games/caves/rules/board-text.js';
import { setupOfBoard } from '../../games/caves/rules/setup.js';
import { parseFileLeniently } from '../io/files.js';
import { type ModFlag, modOfFlags } from '../mod/flag.js';
import { printWorksheet } from '../puzzle/print.js';

export async function printBoardFiles(files: readonly string[], flags: ModFlag): Promise<void> {
  const { mod } = (await modOfFlags(flags, 'caves')) ?? {};
  const parse = (text: string): ReturnType<typeof parseSoundBoards> => parseSoundBoards(text, mod);
  const boards = files.flatMap((file) => parseFileLeniently(file === '-' ? 0 : file, parse).boards);
  // The seed is empty because it does not matter: the printed solutions never depend on luck.
  const setups = boards.map((board) => setupOfBoard(board, ''));
  return printWorksheet(defineCaves(mod), cavesPrinter(mod), setups);
}

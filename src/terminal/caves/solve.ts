import { parseBoards } from '../../games/caves/rules/board-text.js';
import { makeMoves } from '../../games/caves/rules/moves.js';
import { Ruleset } from '../../games/caves/rules/ruleset.js';
import { solveCaves } from '../../games/caves/solver/solve.js';
import { fingerprintOfBoard } from '../../puzzle/records.js';
import { parseFile } from '../io/files.js';
import { breathe, paint, writeJSON, writeLines } from '../io/output.js';
import { type ModFlag, modOfFlags } from '../mod/flag.js';
import { describeSolution } from '../puzzle/solution.js';

interface SolveFlags extends ModFlag {
  readonly timeLimit: number;
  readonly json?: boolean;
}

/** Solves the boards in the files. It reads all the files first, so that a mistake in any file is reported early. */
export async function solveBoards(files: readonly string[], flags: SolveFlags): Promise<void> {
  const { timeLimit, json } = flags;
  const rules = Ruleset.of((await modOfFlags(flags, 'caves'))?.mod);
  const boards = files.flatMap((file) => parseFile(file === '-' ? 0 : file, (text) => parseBoards(text, rules)));
  for (const [index, { rows, comments }] of boards.entries()) {
    const began = performance.now();
    const solution = solveCaves(rows, { expired: () => performance.now() - began > timeLimit * 1000 }, rules);
    const ms = Number((performance.now() - began).toFixed(2));
    const fingerprint = fingerprintOfBoard(rows);
    const heading = `${paint('title', comments[0] || `Board ${index + 1}`)} (fingerprint ${fingerprint}, ${ms} ms)`;
    if (json) writeJSON({ ...solution, ms, fingerprint });
    else writeLines([heading, describeSolution(solution, makeMoves(solution.plan ?? []))]);
    await breathe();
  }
}

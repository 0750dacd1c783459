import { inFile } from '../../core/errors.js';
import { Session } from '../../core/session.js';
import { wrap } from '../../core/text/layout.js';
import type { ExpeditionView } from '../../expedition/model/view.js';
import { type Account, accountOf } from '../../expedition/review/account.js';
import { describeAccount } from '../../expedition/review/text.js';
import { expeditionWith } from '../../expedition/rules/expedition.js';
import { chronicleOf, progressOf, titleOf } from '../../expedition/text/summary.js';
import { writeJSON, writeLines } from '../io/output.js';
import { type ModFlag, modOfFlags } from '../mod/flag.js';

/** Prints the account of a saved descent, which need not be over. */
export async function reviewDescent(file: string, save: string, flags: ModFlag): Promise<void> {
  const kind = expeditionWith((await modOfFlags(flags, 'expedition'))?.mod);
  const session = inFile(file, () => Session.open(kind, save));
  const [view, account] = [session.observe(), accountOf(session)];
  if (flags.json) writeJSON({ status: view.status, ...account });
  else
    writeLines([
      `Expedition: ${titleOf(session.game.setup)}: ${progressOf(view)}.`,
      '',
      ...endingOf(view, account, 79),
    ]);
}

/** Tells the story of each floor, and then gives the account. */
export function endingOf(view: ExpeditionView, account: Account, width: number): string[] {
  return [...chronicleOf(view), '', ...describeAccount(account)].flatMap((line) => wrap(line, width));
}

// Every game reads typed lines through one of these two loops. `playLines` serves people, and `playJSON` serves bots.

import { completions, type Reply } from '../../core/commands.js';
import type { Controller } from '../../core/controller.js';
import { expected } from '../../core/errors.js';
import type { EventOf, Game } from '../../core/game.js';
import { isQuit, tidyCommand } from '../../core/text/format.js';
import { eachLine } from './input.js';
import { paint, write, writeJSON } from './output.js';

export const DECLINED = 'Nothing is changed.';

/** Passes each typed line to the controller, and asks the player to confirm costly moves. Other code prints replies. */
export function playLines<G extends Game, Added extends object>(
  controller: Controller<G, Added>,
  afterLine?: () => Promise<unknown>,
): Promise<void> {
  controller.subscribe(({ question }, before) => {
    if (!question || question === before.question) return;
    write(`${paint('gold', `${question.price} Type yes to ${question.action.toLowerCase()}, or no.`)}\n`);
  });
  const handle = async (line: string): Promise<boolean> => {
    if (isQuit(line)) return false;
    const answer = controller.state.question ? tidyCommand(line) : '';
    if (answer === 'y' || answer === 'yes') await controller.confirm();
    else if (answer === 'n' || answer === 'no') {
      controller.dropQuestion();
      write(`${DECLINED}\n`);
    } else if (line.trim() !== '') await controller.run(line);
    await afterLine?.();
    return true;
  };
  return eachLine(handle, '> ', (line) => completions(controller.commands, controller, line));
}

/** Writes one line of JSON for the opening, and one for each command. `lineOf` makes the line for a reply. */
export async function playJSON<G extends Game, Added extends object>(
  controller: Controller<G, Added>,
  opening: Reply,
  lineOf: (reply: Reply<EventOf<G>>) => object | Promise<object>,
): Promise<void> {
  writeJSON(await lineOf(opening));
  await eachLine(async (line) => {
    if (isQuit(line)) return false;
    if (line.trim() !== '') writeJSON(await lineOf(expected(await controller.run(line))));
    return true;
  });
}

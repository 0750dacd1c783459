import { isQuit } from '../core/puzzle-controller.js';
import { quote, tidyCommand } from '../core/text.js';
import { eachLine } from './input.js';
import { paint, write } from './output.js';

interface Choice {
  readonly name: string;
  readonly about: string;
  readonly command: readonly string[];
}

const CHOICES: readonly Choice[] = [
  { name: 'Caves', about: 'guide a team through rock, pits and teleports to the treasure', command: ['caves'] },
  { name: 'Tunnel', about: 'get two crews past each other in a one-lane tunnel', command: ['tunnel'] },
  { name: 'Knights', about: 'pick a party and send it on quests against monsters', command: ['knights'] },
  { name: 'Browser', about: 'play all three with pictures and sound', command: ['web'] },
];

/** Shows the opening menu, and returns the arguments of the command that the player chose. */
export async function chooseFromMenu(): Promise<readonly string[] | undefined> {
  const lines = CHOICES.map(({ name, about }, index) => `  ${index + 1}) ${paint('title', name.padEnd(8))} ${about}`);
  const ask = `Type a number from 1 to ${CHOICES.length}, or quit.`;
  write(`${[paint('gold', 'Underhall'), '', ...lines, '', ask].join('\n')}\n`);

  let chosen: Choice | undefined;
  const handle = (line: string): boolean => {
    const answer = tidyCommand(line);
    chosen = CHOICES.find(({ name }, index) => answer === String(index + 1) || answer === name.toLowerCase());
    if (chosen || isQuit(answer)) return false;
    if (answer) write(`${quote(line.trim())} is not on the menu. ${ask}\n`);
    return true;
  };
  await eachLine(handle, { prompt: '> ' });
  return chosen?.command;
}

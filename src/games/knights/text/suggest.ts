import leven from 'leven';
import { printable } from '../../../core/text/format.js';
import { fold } from '../model/names.js';
import type { KnightsView } from '../model/rules.js';

interface Named {
  readonly id: number;
  readonly name: string;
}

const WITH_A_KNIGHT = ['show', 'set active', 'remove active', 'remove', 'flee'];
const SHARED = [
  'show',
  'set active',
  'remove active',
  'remove',
  'list all',
  'list active',
  'ls',
  'quest',
  'odds',
  'yes',
  'no',
  'help',
  'quit',
  'exit',
];
const COMMANDS = {
  classic: [...SHARED, 'explore', 'adventure', 'save'],
  campaign: [...SHARED, 'rest', 'roads', 'take', 'road', 'attack', 'fight', 'flee', 'flee all'],
};
const WITH_MORE = [...WITH_A_KNIGHT, 'take', 'road', 'attack'];
const MOST_COMPLETIONS = 60;

/** The candidate nearest in spelling, if a slip of the fingers could explain the difference. */
function nearest<T>(candidates: readonly T[], distanceTo: (candidate: T) => number, length: number): T | undefined {
  let best: { candidate?: T; distance: number } = { distance: length < 4 ? 2 : 3 };
  for (const candidate of candidates) {
    const distance = distanceTo(candidate);
    if (distance < best.distance && distance < length) best = { candidate, distance };
  }
  return best.candidate;
}

/** Mends the command's own words, and keeps whatever follows them. */
export function suggestCommand(line: string, rules: keyof typeof COMMANDS = 'classic'): string | undefined {
  if (line.length > 200) return undefined;
  const words = line.split(' ');
  const lengthOf = (command: string): number => command.split(' ').length;
  const command = nearest(
    COMMANDS[rules],
    (each) => leven(each, words.slice(0, lengthOf(each)).join(' ')),
    words[0]?.length ?? 0,
  );
  if (!command) return undefined;
  return WITH_MORE.includes(command) ? printable([command, ...words.slice(lengthOf(command))].join(' ')) : command;
}

export function suggestName(text: string, knights: readonly Named[]): string | undefined {
  const wanted = fold(text);
  if (wanted.length > 100) return undefined;
  const distanceTo = ({ name }: Named): number => {
    const whole = fold(name);
    return Math.min(...[whole, ...whole.split(' ')].map((part) => leven(part, wanted, { maxDistance: 3 })));
  };
  return nearest(knights, distanceTo, wanted.length)?.name;
}

/** The whole lines that a half-typed one could become. */
export function completions(line: string, { knights, party, campaign }: KnightsView): string[] {
  const typed = line.trimStart().toLowerCase();
  const verb = WITH_A_KNIGHT.find((each) => typed.startsWith(`${each} `));
  if (!verb) {
    const commands = COMMANDS[campaign ? 'campaign' : 'classic'].filter(
      (each) => each.startsWith(typed) && each !== 'remove active',
    );
    return commands.map((each) => (WITH_MORE.includes(each) ? `${each} ` : each));
  }
  const wanted = fold(typed.slice(verb.length));
  const fits = ({ id, name }: Named): boolean =>
    (verb === 'show' || party.includes(id) !== (verb === 'set active')) && fold(name).startsWith(wanted);
  return knights
    .filter(fits)
    .slice(0, MOST_COMPLETIONS)
    .map(({ name }) => `${verb} ${name}`);
}

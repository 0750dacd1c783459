import leven from 'leven';
import { printable } from '../../../core/text/format.js';
import { rulesOf } from '../model/lookup.js';
import { fold } from '../model/names.js';
import type { KnightsView } from '../model/rules.js';
import { COMMAND_SETS, type CommandSet } from './commands.js';

interface Named {
  readonly id: number;
  readonly name: string;
}

const NAMING_A_KNIGHT = Object.values(COMMAND_SETS).flatMap(({ commands }) =>
  [...commands].filter(([, { takes }]) => takes?.knights),
);
const MOST_COMPLETIONS = 60;

/** The candidate nearest in spelling, by Levenshtein distance, if it is near enough to be a typo. */
function nearest<T>(candidates: readonly T[], distanceTo: (candidate: T) => number, length: number): T | undefined {
  let best: { candidate?: T; distance: number } = { distance: length < 4 ? 2 : 3 };
  for (const candidate of candidates) {
    const distance = distanceTo(candidate);
    if (distance < best.distance && distance < length) best = { candidate, distance };
  }
  return best.candidate;
}

/** Corrects the command's own words, and keeps its argument. */
export function suggestCommand(line: string, { commands }: CommandSet): string | undefined {
  if (line.length > 200) return undefined;
  const words = line.split(' ');
  const lengthOf = (word: string): number => word.split(' ').length;
  const [word, command] =
    nearest(
      [...commands].filter(([, { hidden }]) => hidden !== 'everywhere'),
      ([each]) => leven(each, words.slice(0, lengthOf(each)).join(' ')),
      words[0]?.length ?? 0,
    ) ?? [];
  return word && command?.takes?.required ? printable([word, ...words.slice(lengthOf(word))].join(' ')) : word;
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

export function didYouMean(guess: string | undefined): string {
  return guess ? `Did you mean "${guess}"? ` : '';
}

/** The whole lines that a half-typed one could become. */
export function completions(line: string, state: KnightsView): string[] {
  const typed = line.trimStart().toLowerCase();
  if (typed.startsWith('take ')) {
    const lines = new Set(state.campaign?.offer.map(({ name }) => `take ${name}`));
    return [...lines].filter((each) => fold(each).startsWith(fold(typed)));
  }
  const [verb, command] = NAMING_A_KNIGHT.find(([word]) => typed.startsWith(`${word} `)) ?? [];
  if (!verb) {
    return [...COMMAND_SETS[rulesOf(state)].commands]
      .filter(([word, { hidden }]) => !hidden && word.startsWith(typed))
      .map(([word, { takes }]) => (takes?.required ? `${word} ` : word));
  }
  const among = command?.takes?.knights;
  const wanted = fold(typed.slice(verb.length));
  const fits = ({ id, name }: Named): boolean =>
    (among === 'all' || state.party.includes(id) === (among === 'party')) && fold(name).startsWith(wanted);
  return state.knights
    .filter(fits)
    .slice(0, MOST_COMPLETIONS)
    .map(({ name }) => `${verb} ${name}`);
}

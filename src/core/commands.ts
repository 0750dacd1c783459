// Each game lists its commands in one table. The functions here read such a table to parse a line, to write the help,
// to complete a half-typed line, to correct a typo and to find the command for a key. So a new command is one new row.

import leven from 'leven';
import { printable, tidyCommand } from './text/format.js';

/** The answer to one command. A game may extend it with optional fields of its own. */
export interface Reply<Event = never> {
  readonly ok: boolean;
  readonly message: string;
  readonly events: readonly Event[];
  /** A name for the reason why the command was refused, or why a series of moves stopped early. */
  readonly code?: string;
}

/** A command returns a reply, or a promise of one. It returns undefined if the player must confirm it first. */
export type Answer<Event> = Reply<Event> | Promise<Reply<Event>> | undefined;

export const said = (message: string): Reply => ({ ok: true, message, events: [] });
export const refused = (code: string, message: string): Reply => ({ ok: false, code, message, events: [] });

export interface Argument<C = unknown> {
  /** The help shows this label. Square brackets mean that the argument may be left out. */
  readonly label: string;
  /** Matches the text after the command's name, and captures the value. The default is any text after a space. */
  readonly pattern?: RegExp;
  /** If true, the value keeps its capital letters and its spaces. A seed or a file name needs this. */
  readonly verbatim?: boolean;
  /** Returns the values that begin with what has been typed. */
  complete?(controller: C, typed: string): string[];
}

export const NUMBER: Argument = { label: 'N', pattern: /^ (\d+)$/ };
export const SEED: Argument = { label: '[SEED]', verbatim: true };

/** One row of a game's table. `C` is the type of that game's controller. */
export interface Command<C, Event> {
  readonly aliases?: readonly string[];
  readonly takes?: Argument<C>;
  /** A command without this text is left out of the help. */
  readonly help?: string;
  /** The keyboard key that runs this command, on the terminal's full screen and in the browser. */
  readonly key?: string;
  /** A hidden command is understood, but it is never suggested. */
  readonly hidden?: boolean;
  run(controller: C, argument: string): Answer<Event>;
}

/** A game's commands by name, in the order of the help. */
export type CommandTable<C, Event> = Readonly<Record<string, Command<C, Event>>>;

/** Lists every word that can be typed, with the name of its command. */
function wordsOf<C, Event>(commands: CommandTable<C, Event>) {
  const words: { word: string; name: string; command: Command<C, Event> }[] = [];
  for (const [name, command] of Object.entries(commands)) {
    for (const word of [name, ...(command.aliases ?? [])]) words.push({ word, name, command });
  }
  return words;
}

/** Lists the command words to suggest. "quit" and "exit" are added, because no game's table has them. */
function suggestionsOf<C, Event>(commands: CommandTable<C, Event>): { word: string; takes?: Argument<C> }[] {
  const shown = wordsOf(commands).filter(({ word, command }) => !command.hidden && word.length > 1);
  return [...shown.map(({ word, command }) => ({ word, takes: command.takes })), { word: 'quit' }, { word: 'exit' }];
}

const isRequired = (argument: Pick<Argument, 'label'> | undefined): boolean => /^[^[]/.test(argument?.label ?? '');

/** Finds the command in a typed line. If two match, as `flee` and `flee all` do, the longer name is chosen. */
export function findCommand<C, Event>(commands: CommandTable<C, Event>, line: string) {
  const tidy = tidyCommand(line);
  const candidates = wordsOf(commands).filter(({ word }) => tidy.startsWith(word));
  for (const { name, word, command } of candidates.sort((a, b) => b.word.length - a.word.length)) {
    const { takes, run } = command;
    const pattern = takes ? (takes.pattern ?? /^(?: (.*))?$/) : /^$/;
    const match = pattern.exec(tidy.slice(word.length));
    if (match)
      return { name, run, argument: takes?.verbatim ? line.trim().slice(word.length).trim() : (match[1] ?? '') };
  }
  return undefined;
}

export function commandOfKey<C, Event>(commands: CommandTable<C, Event>, key: string): string | undefined {
  return Object.keys(commands).find((name) => commands[name]?.key === key);
}

export function helpOf<C, Event>(commands: CommandTable<C, Event>): string[] {
  const rows = Object.entries(commands).flatMap(([name, { takes, help }]) =>
    help ? { usage: `${name} ${takes?.label ?? ''}`.trim(), help } : [],
  );
  const width = Math.max(13, ...rows.map(({ usage }) => usage.length));
  return [...rows.map(({ usage, help }) => `${usage.padEnd(width)}  ${help}`), 'help, quit'];
}

/** Returns the whole lines that a half-typed line could become. */
export function completions<C, Event>(commands: CommandTable<C, Event>, controller: C, line: string): string[] {
  const typed = line.trimStart().toLowerCase();
  const words = suggestionsOf(commands);
  const begun = words.findLast(({ word, takes }) => takes?.complete && typed.startsWith(`${word} `));
  const values = begun?.takes?.complete?.(controller, typed.slice(begun.word.length + 1));
  if (values) return values.map((value) => `${begun?.word} ${value}`);
  return words
    .filter(({ word }) => word.startsWith(typed))
    .map(({ word, takes }) => word + (isRequired(takes) ? ' ' : ''));
}

/** Corrects a typo in the name of a command, and keeps the argument. */
export function correctCommand<C, Event>(commands: CommandTable<C, Event>, line: string): string | undefined {
  if (line.length > 200) return undefined;
  const typed = line.split(' ');
  const lengthOf = (word: string): number => word.split(' ').length;
  const distanceTo = ({ word }: { word: string }): number => leven(word, typed.slice(0, lengthOf(word)).join(' '));
  const { word, takes } = nearest(suggestionsOf(commands), distanceTo, typed[0]?.length ?? 0) ?? {};
  const guess = word && isRequired(takes) ? printable([word, ...typed.slice(lengthOf(word))].join(' ')) : word;
  return guess === line ? undefined : guess;
}

/** Returns the candidate with the closest spelling, if it is close enough. `length` is the typed word's length. */
export function nearest<T>(candidates: readonly T[], distanceTo: (each: T) => number, length: number): T | undefined {
  let best: { candidate?: T; distance: number } = { distance: Math.min(length, length < 4 ? 2 : 3) };
  for (const candidate of candidates) {
    const distance = distanceTo(candidate);
    if (distance < best.distance) best = { candidate, distance };
  }
  return best.candidate;
}

export function didYouMean(guess: string | undefined): string {
  return guess ? `Did you mean "${guess}"? ` : '';
}

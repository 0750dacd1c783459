import { basename } from 'node:path';
import { CATALOG, GAME_NAMES, type GameName, PUZZLE_NAMES } from '../catalog.js';
import type { GameDefinition } from '../core/game.js';
import { fingerprintOf } from '../core/save.js';
import { capitalize, isQuit, quote, tidyCommand } from '../core/text/format.js';
import type { Origin } from '../puzzle/origin.js';
import { eachLine } from './io/input.js';
import { fullScreenPossible, paint, write, writeLines } from './io/output.js';
import { listSaves } from './saves/home.js';
import { tryReadSession, worthKeeping } from './saves/slot.js';

interface Choice {
  readonly name: string;
  readonly about: string;
  readonly command: readonly string[];
}

const choiceOf = (name: GameName): Choice => ({ name: capitalize(name), about: CATALOG[name].blurb, command: [name] });

// Add a new choice at the end, because a script may pick a choice by its number.
const CHOICES: readonly Choice[] = [
  ...GAME_NAMES.filter((name) => name !== 'expedition').map(choiceOf),
  { name: 'Browser', about: 'play all three with pictures and sound', command: ['web'] },
  {
    name: 'Campaign',
    about: 'Knights, with ten days to prepare for the lord of the deep',
    command: ['knights', '--rules', 'campaign'],
  },
  ...PUZZLE_NAMES.map((name) => ({
    name: 'Daily',
    about: `today's ${capitalize(name)}`,
    command: [name, '--daily'],
  })),
  {
    name: 'Deep',
    about: "today's Deep Caves: boulders, gates and twins, deeper by the day",
    command: ['caves', '--preset', 'deep', '--daily'],
  },
  choiceOf('expedition'),
];

const GAMES_SHOWN = 5;

/** Shows the opening menu, and returns the arguments of the command that the player chose. */
export async function chooseFromMenu(plain = false): Promise<readonly string[] | undefined> {
  const choices = [...CHOICES];
  const earlier = unfinishedGames();
  const row = ({ name, about }: Choice, index: number): string =>
    `${String(index + 1).padStart(3)}) ${paint('title', name.padEnd(10))} ${about}`;
  const rows = (first: number): string[] => choices.map(row).slice(first);
  // A save must be replayed before it can be described, so only a few saves are read at a time.
  let next = await earlier.next();
  const ask = (): string =>
    `Type a number from 1 to ${choices.length}, ${next.done ? '' : 'more for older games, '}or quit.`;
  const listEarlier = async (): Promise<string[]> => {
    const first = choices.length;
    for (; !next.done && choices.length < first + GAMES_SHOWN; next = await earlier.next()) choices.push(next.value);
    return choices.length > first ? ['Go on with an unfinished game:', ...rows(first), ''] : [];
  };
  const tip = fullScreenPossible && !plain ? [paint('quiet', 'With a screen reader, run: underhall --plain')] : [];
  writeLines([paint('gold', 'Underhall'), '', ...rows(0), '', ...(await listEarlier()), ...tip, ask()]);

  let chosen: Choice | undefined;
  const handle = async (line: string): Promise<boolean> => {
    const answer = tidyCommand(line);
    chosen = choices.find(({ name }, index) => answer === String(index + 1) || answer === name.toLowerCase());
    if (chosen || isQuit(answer)) return false;
    if (answer === 'more') writeLines([...(await listEarlier()), ask()]);
    else if (answer) write(`${quote(line.trim())} is not on the menu. ${ask()}\n`);
    return true;
  };
  await eachLine(handle, '> ');
  return chosen?.command;
}

/** Yields a menu choice for each automatic save that the player may want to continue, the most recent first. */
async function* unfinishedGames(): AsyncGenerator<Choice, undefined> {
  const setsSeen = new Set<string>();
  for (const path of listSaves()) {
    const name = GAME_NAMES.find((each) => basename(path).startsWith(`${each}-`));
    if (!name) continue;
    const { kind, title, progress }: GameDefinition = await CATALOG[name].load();
    const session = tryReadSession(kind, path);
    if (!session) continue;
    // In a set of boards, offer the board that was played last, even if it is won, as long as more boards follow.
    const { set }: Origin = session.game.setup;
    const nameOfSet = fingerprintOf(set?.boards ?? []);
    const goesOn = set && set.number < set.boards.length && !setsSeen.has(nameOfSet);
    setsSeen.add(nameOfSet);
    if (!goesOn && !worthKeeping(session)) continue;
    const about = `${title(session.game.setup)}: ${progress(session.observe())}`;
    yield { name: capitalize(name), about, command: [name, '--save', path] };
  }
}

import { basename } from 'node:path';
import { CATALOG, GAME_NAMES, type GameName, isPuzzleName, PUZZLES } from '../catalog.js';
import type { GameDefinition } from '../core/game.js';
import { fingerprintOf } from '../core/save.js';
import { capitalize, isQuit, quote, tidyCommand } from '../core/text/format.js';
import { levelToPlay } from '../puzzle/levels.js';
import type { Origin } from '../puzzle/origin.js';
import { eachLine } from './io/input.js';
import { fullScreenPossible, paint, write, writeLines } from './io/output.js';
import { listSaves } from './saves/home.js';
import { recordFile } from './saves/record-file.js';
import { tryReadSession, worthKeeping } from './saves/slot.js';

interface Choice {
  readonly name: string;
  readonly about: string;
  readonly command: readonly string[];
}

const choiceOf = (name: GameName): Choice => ({ name: capitalize(name), about: CATALOG[name].blurb, command: [name] });

const dailyOf = (name: GameName, about: string, ...flags: string[]): Choice => ({
  name: 'Daily',
  about: `today's ${about}`,
  command: [name, ...flags, '--daily'],
});

const DEEP_DAILY = dailyOf('caves', 'Deep Caves: boulders, gates and twins, deeper by the day', '--preset', 'deep');

/** The choices are in the order of the browser's home page. */
const CHOICES: readonly Choice[] = [
  ...GAME_NAMES.map(choiceOf),
  { name: 'Workshop', about: "write the games' classes yourself", command: ['workshop', '--help'] },
  DEEP_DAILY,
  dailyOf('tunnel', 'Tunnel'),
  dailyOf('expedition', 'Expedition'),
  { name: 'Browser', about: 'all of these, with pictures and sound', command: ['web'] },
];

/** The player can also type one of these words, which have no row in the menu. */
const WORDS: ReadonlyMap<string, readonly string[]> = new Map([
  ['random', ['caves', '--new']],
  ['campaign', ['knights', '--rules', 'campaign']],
  ['deep', DEEP_DAILY.command],
]);

const ABOUT_WORDS = "Type random for a random board of Caves, or campaign for Knights' campaign.";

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
  writeLines([paint('gold', 'Underhall'), '', ...rows(0), '']);
  writeLines([...(await listEarlier()), paint('quiet', ABOUT_WORDS), ...tip, ask()]);

  let chosen: readonly string[] | undefined;
  const handle = async (line: string): Promise<boolean> => {
    const answer = tidyCommand(line);
    const choice = choices.find(({ name }, index) => answer === String(index + 1) || answer === name.toLowerCase());
    chosen = choice ? await commandOf(choice) : WORDS.get(answer);
    if (chosen || isQuit(answer)) return false;
    if (answer === 'more') writeLines([...(await listEarlier()), ask()]);
    else if (answer) write(`${quote(line.trim())} is not on the menu. ${ask()}\n`);
    return true;
  };
  await eachLine(handle, '> ');
  return chosen;
}

/** A puzzle opens at the player's next level, unless the player has an unfinished game of that puzzle. */
async function commandOf({ command }: Choice): Promise<readonly string[]> {
  const [name = '', ...flags] = command;
  if (flags.length > 0 || !isPuzzleName(name) || !(await unfinishedGames([name]).next()).done) return command;
  const next = levelToPlay(name, (await PUZZLES[name].load()).levels, recordFile.read());
  return next ? [name, '--level', String(next.level), ...(next.series ? ['--preset', next.series] : [])] : command;
}

/** Yields a menu choice for each automatic save that the player may want to continue, the most recent first. */
async function* unfinishedGames(names: readonly GameName[] = GAME_NAMES): AsyncGenerator<Choice, undefined> {
  const setsSeen = new Set<string>();
  for (const path of listSaves()) {
    const name = names.find((each) => basename(path).startsWith(`${each}-`));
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
    const place = set ? ` (board ${set.number} in a set of ${set.boards.length})` : '';
    const about = `${title(session.game.setup)}: ${progress(session.observe())}${place}`;
    yield { name: capitalize(name), about, command: [name, '--save', path] };
  }
}

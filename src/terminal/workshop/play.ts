import { InputError } from '../../core/errors.js';
import { parseSoundBoards } from '../../games/caves/rules/board-text.js';
import { setupOfBoard } from '../../games/caves/rules/setup.js';
import { hasExtra } from '../../workshop/extra.js';
import { Replayer } from '../../workshop/play/replayer.js';
import type { Choice } from '../../workshop/playing.js';
import { parseFileLeniently, readBytes } from '../io/files.js';
import { anySeed } from '../io/flags.js';
import { loadAssignment, readWork } from './open.js';
import { finishesWithin, loadMachine } from './tools.js';

const LONGEST_CALL_MS = 3500;

type FileFlag = 'board' | 'roster' | 'data';

interface Flags extends Partial<Omit<Choice, FileFlag>>, Partial<Record<FileFlag, string>> {
  readonly plain?: boolean;
  readonly json?: boolean;
}

/** Plays the student's classes in `folder`. Nothing is saved or recorded. Throws `InputError`. */
export async function playWork(name: string, folder: string, { plain, json, ...flags }: Flags): Promise<void> {
  const assignment = await loadAssignment(name);
  const play = await assignment.play?.();
  if (!play) throw new InputError(`The ${assignment.title} assignment has no game to play.`);
  const takes = ['seed', ...play.takes];
  const stray = Object.keys(flags).find((flag) => !takes.includes(flag));
  if (stray) throw new InputError(`Your ${assignment.title} classes can't play --${stray}.`);
  // A student who has begun his extra credit gets his own game, unless he asks for another.
  const isOpen = Object.keys(flags).every((flag) => flag === 'seed');
  const wantsOwn = isOpen && assignment.extra && hasExtra(assignment, readWork(folder, assignment));
  const choice = choiceOf(wantsOwn ? { ...flags, extra: 1 } : flags);
  const machine = { ...(await loadMachine()), finishes: finishesWithin(LONGEST_CALL_MS) };
  const replayer = new Replayer(machine, assignment, () => readWork(folder, assignment));
  if (play.screen && !(plain && play.dialogue)) {
    const { playPuzzle } = await import('./play-puzzle.js');
    await playPuzzle({ replayer, play, screen: play.screen }, choice, { plain, json });
  } else {
    const { playDialogue } = await import('./play-dialogue.js');
    await playDialogue({ replayer, play, folder }, choice, json);
  }
}

/** Reads the files that the flags name. */
function choiceOf({ seed = anySeed(), board, roster, data, ...others }: Flags): Choice {
  const csv = (name?: string): Choice['data'] => (name === undefined ? name : { name, content: readBytes(name) });
  const boards = board === undefined ? undefined : parseFileLeniently(board, parseSoundBoards).boards;
  const titled = boards?.map((each) => ({ rows: each.rows, title: setupOfBoard(each, seed).title }));
  return { ...others, seed, board: titled, roster: csv(roster), data: csv(data) };
}

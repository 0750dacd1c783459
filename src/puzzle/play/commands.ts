import { quote, tidyCommand } from '../../core/text/format.js';
import { table } from '../../core/text/layout.js';
import type { Puzzle } from '../definition.js';
import { describeProgress, type SetProgress } from '../sets.js';
import type { PuzzleController } from './controller.js';
import { starsOf } from './record-wording.js';
import { type Reply, refused, said } from './state.js';

const SHARED_HELP = [
  'undo, redo     take a move back, or make it again',
  'restart        go back to move 0',
  'hint           the idea, then the move if you ask again; it costs the third star',
  'solution       the whole shortest win; before a win, that is a hint',
  'retry          the same puzzle as a new game, with no hints against you',
  'look           the position in words',
  'review         your score, and where moves were lost; before a win, that is a hint',
  'try N          go back to before move N, to try a better line',
  'new [SEED]     start another game; after a level, the next one',
  'next           the next level, or the next board of a set',
  'level N        start a level of the course',
  'help, quit',
];

/** Carries out one typed line. */
export async function execute<G extends Puzzle>(controller: PuzzleController<G>, line: string): Promise<Reply<G>> {
  const { definition } = controller;
  const command = tidyCommand(line);
  if (command === 'undo' || command === 'u') return controller.undo();
  if (command === 'redo' || command === 'r') return controller.redo();
  if (command === 'restart') return controller.restart();
  if (command === 'hint' || command === 'h') return controller.hint();
  if (command === 'solution') return controller.solution();
  if (command === 'retry') return controller.retry();
  if (command === 'look') return said(definition.look(controller.state.view));
  if (command === 'review') return controller.review();
  if (command === 'help' || command === '?') return said([...definition.help, ...SHARED_HELP].join('\n'));
  // A seed keeps its letter case, so that `new Oak` is the game of `--seed Oak`.
  if (/^new\b(?!\S)/.test(command)) return controller.startAnother(line.trim().slice(3).trim() || undefined);
  if (command === 'next') return controller.startNext();
  if (definition.inSet && command === 'boards') return listBoards(controller.progression.set);
  if (definition.inSet && /^board \d+$/.test(command)) return controller.startBoard(Number(command.slice(6)));
  if (/^try \d+$/.test(command)) return controller.tryFrom(Number(command.slice(4)));
  const [, course, level] = /^(?:(\w+) )?level (\d+)$/.exec(command) ?? [];
  if (level && !course) return controller.startLevel(Number(level), controller.progression.series);
  if (level && definition.sequel && [definition.sequel.series, 'first'].includes(course ?? ''))
    return controller.startLevel(Number(level), course === 'first' ? undefined : definition.sequel.series);
  const moves = definition.parseMoves(command, controller.state.view);
  if (moves) return 'ok' in moves ? refused(moves.code, moves.message) : controller.play(moves);
  return refused('unknown-command', `${quote(line.trim())} is not a command. Type help to see them all.`);
}

function listBoards<G extends Puzzle>(set: SetProgress | undefined): Reply<G> {
  if (!set) return refused('no-such-board', 'This game is not part of a set.');
  const rows = set.boards.map(({ title, stars }, index) => [String(index + 1), starsOf(stars, false), title]);
  return said([...table(rows, 'rll'), describeProgress(set)].join('\n'));
}

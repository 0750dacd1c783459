import { quote, tidyCommand } from '../../core/text/format.js';
import type { Puzzle } from '../definition.js';
import type { PuzzleController } from './controller.js';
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
  if (/^try \d+$/.test(command)) return controller.tryFrom(Number(command.slice(4)));
  const [, course, level] = /^(?:(\w+) )?level (\d+)$/.exec(command) ?? [];
  if (level && !course) return controller.startLevel(Number(level), controller.series);
  if (level && definition.sequel && [definition.sequel.series, 'first'].includes(course ?? ''))
    return controller.startLevel(Number(level), course === 'first' ? undefined : definition.sequel.series);
  const moves = definition.parseMoves(command, controller.state.view);
  if (moves) return 'ok' in moves ? refused(moves.code, moves.message) : controller.play(moves);
  return refused('unknown-command', `${quote(line.trim())} is not a command. Type help to see them all.`);
}

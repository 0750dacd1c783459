import {
  type Answer,
  type CommandTable,
  helpOf,
  NUMBER,
  type Reply,
  refused,
  SEED,
  said,
} from '../../core/commands.js';
import type { Controller } from '../../core/controller.js';
import type { EventOf } from '../../core/game.js';
import type { Puzzle, PuzzleBasics } from '../definition.js';
import type { Series } from '../origin.js';
import { describeProgress, type SetProgress } from '../sets.js';
import type { Progression } from './progression.js';
import { starsOf } from './record-wording.js';
import type { CoachState } from './state.js';

/** The commands use these methods and fields of `PuzzleController`. */
interface PuzzleActions<G extends Puzzle> extends Controller<G, CoachState<G>> {
  readonly progression: Progression<G>;
  hint(): Answer<EventOf<G>>;
  requestHelp(help: 'review' | 'solution'): Answer<EventOf<G>>;
  tryFrom(number: number): Reply;
  retry(): Reply;
  startAnother(seed?: string): Promise<Reply>;
  startNext(): Promise<Reply>;
  startBoard(number: number): Promise<Reply>;
  startLevel(number: number, series: Series | undefined): Reply;
}

export type PuzzleCommands<G extends Puzzle> = CommandTable<PuzzleActions<G>, EventOf<G>>;

/** Makes a puzzle's table of commands. Moves are not in it, because each puzzle's definition parses its own. */
export function puzzleCommands<G extends Puzzle>(definition: PuzzleBasics<G>): PuzzleCommands<G> {
  const { help, look, inSet, levels } = definition;
  const second = levels.at(-1)?.series;
  const forSets: PuzzleCommands<G> = {
    boards: {
      key: 'b',
      help: 'list the boards of a set, with your stars',
      run: (game) => listBoards(game.progression.set),
    },
    board: { takes: NUMBER, help: 'start one of them', run: (game, number) => game.startBoard(Number(number)) },
  };
  const levelOf = (series: Series | undefined, about: string): PuzzleCommands<G>[string] => ({
    takes: NUMBER,
    help: about,
    run: (game, number) => game.startLevel(Number(number), series),
  });
  const forTwoCourses: PuzzleCommands<G> = {
    'first level': levelOf(undefined, 'a level of the first course'),
    [`${second} level`]: levelOf(second, 'a level of the second course'),
  };
  return {
    undo: { aliases: ['u'], key: 'u', help: 'take a move back', run: (game) => game.undo() },
    redo: { aliases: ['r'], key: 'r', help: 'make that move again', run: (game) => game.redo() },
    restart: { key: 's', help: 'go back to move 0', run: (game) => game.restart() },
    hint: {
      aliases: ['h'],
      key: 'h',
      help: 'the idea, then the move if you ask again; it costs the third star',
      run: (game) => game.hint(),
    },
    solution: {
      key: 'w',
      help: 'the whole shortest win; before a win, that is a hint',
      run: (game) => game.requestHelp('solution'),
    },
    retry: { key: 't', help: 'the same puzzle as a new game, with no hints against you', run: (game) => game.retry() },
    look: { help: 'the position in words', run: (game) => said(look(game.state.view)) },
    review: {
      key: 'v',
      help: 'your score, and where moves were lost; before a win, that is a hint',
      run: (game) => game.requestHelp('review'),
    },
    try: {
      takes: NUMBER,
      help: 'go back to before move N, to try a better line',
      run: (game, number) => game.tryFrom(Number(number)),
    },
    new: {
      takes: SEED,
      key: 'n',
      help: 'start another game; after a level, the next one',
      run: (game, seed) => game.startAnother(seed || undefined),
    },
    next: { help: 'the next level, or the next board of a set', run: (game) => game.startNext() },
    level: {
      takes: NUMBER,
      key: 'l',
      help: 'start a level of the course',
      run: (game, number) => game.startLevel(Number(number), game.progression.series),
    },
    help: { aliases: ['?'], key: '?', run: (game) => said([...help, ...helpOf(game.commands)].join('\n')) },
    ...(inSet && forSets),
    ...(second && forTwoCourses),
  };
}

function listBoards(set: SetProgress | undefined): Reply {
  if (!set) return refused('no-such-board', 'This game is not part of a set.');
  const digits = String(set.boards.length).length;
  const lines = set.boards.map(({ title, stars }, index) =>
    `${String(index + 1).padStart(digits)}  ${starsOf(stars, false)}  ${title}`.trimEnd(),
  );
  return said([...lines, describeProgress(set)].join('\n'));
}

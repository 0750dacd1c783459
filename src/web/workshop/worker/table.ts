// A student's game runs here, on the worker's thread, so no code of his can freeze the page. The page may stop the worker
// at any time. So each request also lists what has been played, and a new table plays that list again first.
import type { PlayState } from '../../../core/controller.js';
import { expected, InputError } from '../../../core/errors.js';
import type { Assignment } from '../../../workshop/assignment.js';
import { ASSIGNMENTS } from '../../../workshop/assignments/list.generated.js';
import type { Files } from '../../../workshop/files.js';
import { StudentController, type StudentReply } from '../../../workshop/play/controller.js';
import { Dialogue, type Turn } from '../../../workshop/play/dialogue.js';
import type { StudentPuzzle } from '../../../workshop/play/puzzle.js';
import { Replayer } from '../../../workshop/play/replayer.js';
import { STAGES } from '../../../workshop/play/stages.js';
import type { Choice, Play } from '../../../workshop/playing.js';
import type { Machine } from '../../../workshop/sandbox/sandbox.js';
import { loadMachine } from './machine.js';

export interface Request {
  readonly files: Files;
  readonly choice: Choice;
  /** These are the moves that have been made in a puzzle, or all the lines of a dialogue. */
  readonly played: readonly string[];
}

export interface PuzzleAnswer {
  readonly reply: StudentReply;
  /** This is missing if the student's classes could not start the game. */
  readonly game?: { readonly state: PlayState<StudentPuzzle>; readonly played: readonly string[] };
}

export interface DialogueAnswer {
  /** The page keeps this many of its turns. The opening is the first turn. */
  readonly kept: number;
  /** These turns follow. If the student's code failed, the last one has the fault. */
  readonly turns: readonly Turn[];
}

/** `page` is the page's address. */
export async function loadTable(name: string, page: string): Promise<Table> {
  const [assignment, machine] = await Promise.all([expected(ASSIGNMENTS[name])(), loadMachine(page)]);
  return new Table(machine, assignment, expected(await assignment.play?.()));
}

export class Table {
  readonly #replayer: Replayer;
  #files: Files = {};
  #puzzle: { key: string; controller: StudentController } | undefined;
  #talk: { key: string; dialogue: Dialogue } | undefined;

  constructor(
    machine: Machine,
    assignment: Assignment,
    private readonly play: Play,
  ) {
    this.#replayer = new Replayer(machine, assignment, () => this.#files);
  }

  /** Carries out one move, or a command such as `undo`. */
  async command({ files, choice, played }: Request, line: string): Promise<PuzzleAnswer> {
    this.#files = files;
    const replayer = this.#replayer;
    const key = JSON.stringify(choice);
    // A visit and the student's own work may have the same choice, but other moves.
    if (this.#puzzle?.key !== key || this.#puzzle.controller.moves.join() !== played.join()) {
      // The page picks the seed of each new game, so the controller needs no fresh one.
      const bench = { replayer, play: this.play, stage: STAGES[expected(this.play.screen)], freshSeed: () => '' };
      try {
        const controller = await StudentController.open(bench, choice);
        for (const move of played) {
          const reply = (await controller.request([move])) as StudentReply;
          // The page keeps its game until the code can play that game again.
          if (reply.code === 'fault') return { reply };
          if (!reply.ok) break;
        }
        this.#puzzle = { key, controller };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return { reply: { ok: false, code: 'fault', message: error.message, events: [], ...replayer.takeAsides() } };
      }
    }
    const { controller } = this.#puzzle;
    const answer = controller.stage.moves.includes(line) ? controller.request([line]) : controller.run(line);
    return { reply: (await answer) as StudentReply, game: { state: controller.state, played: controller.moves } };
  }

  /** Plays all the lines. If only the last line is new since the previous request, only that line is played. */
  async talk({ files, choice, played }: Request): Promise<DialogueAnswer> {
    this.#files = files;
    const keyOf = (lines: readonly string[]): string => JSON.stringify([files, choice, lines]);
    const known = played.length > 0 && this.#talk?.key === keyOf(played.slice(0, -1)) ? this.#talk : undefined;
    const dialogue = known?.dialogue ?? new Dialogue(this.#replayer, this.play, this.play.begin(choice));
    const turns = known ? [] : [await dialogue.open()];
    for (const line of known ? played.slice(-1) : played) {
      if (turns.at(-1)?.fault || turns.at(-1)?.goesOn === false) break;
      turns.push(await dialogue.send(line));
    }
    if (!turns.at(-1)?.fault) this.#talk = { key: keyOf(played), dialogue };
    return { kept: known ? played.length : 0, turns };
  }
}

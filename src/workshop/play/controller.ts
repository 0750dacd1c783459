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
import { Controller, type Playable } from '../../core/controller.js';
import { catchInputError } from '../../core/errors.js';
import type { Refusal } from '../../core/game.js';
import { Session } from '../../core/session.js';
import type { Level } from '../../puzzle/levels.js';
import type { Choice, Play } from '../playing.js';
import { extraOf } from './extra.js';
import { type PuzzleEvent, StudentPuzzle } from './puzzle.js';
import { type Asides, CODE_CHANGED, type Replayer } from './replayer.js';
import { planned, type Stage, stageFor } from './stages.js';

export type StudentReply = Reply<PuzzleEvent> & Asides;

/** A bench has everything that stays the same from one game to the next. */
export interface Bench {
  readonly replayer: Replayer;
  readonly play: Play;
  readonly stage: Stage;
  freshSeed(): string;
}

/** There is no hint, par or review, because those would come from Underhall's rules and not from the student's. */
const COMMANDS: CommandTable<StudentController, PuzzleEvent> = {
  undo: { aliases: ['u'], key: 'u', help: 'take a move back', run: (game) => game.rewind('undo') },
  redo: { aliases: ['r'], key: 'r', help: 'make that move again', run: (game) => game.rewind('redo') },
  restart: { key: 's', help: 'go back to move 0', run: (game) => game.rewind('restart') },
  look: { help: 'the position in words', run: (game) => game.look() },
  new: { takes: SEED, key: 'n', help: 'start another game', run: (game, seed) => game.startAnother(seed) },
  next: { help: 'the next level, or the next board of a file', run: (game) => game.startNext() },
  level: { takes: NUMBER, key: 'l', help: 'start a level', run: (game, number) => game.startLevel(Number(number)) },
  extra: { key: 'x', help: 'switch between the plain game and your own', run: (game) => game.switchExtra() },
  help: {
    aliases: ['?'],
    key: '?',
    run: (game) => said([...game.stage.definition.help, ...helpOf(game.commands)].join('\n')),
  },
};

/**
 * Plays a student's puzzle for any front end. Use `run`, or pass the answer of `request`, `rewind` or a `start` method
 * to `publish`. Those answers are promises, because the student's files are read again before each command.
 */
export class StudentController extends Controller<StudentPuzzle> {
  readonly commands: CommandTable<StudentController, PuzzleEvent>;
  /** These are the levels that the assignment's classes can play. */
  readonly levels: readonly Level[];
  readonly #bench: Bench;
  #choice: Choice;
  #latest: Promise<unknown> = Promise.resolve();

  /** Starts the first game. Throws `InputError`. `takeAsides` of the replayer then has what the start printed. */
  static async open(bench: Bench, choice: Choice): Promise<StudentController> {
    await bench.replayer.refresh();
    return new StudentController(bench, choice);
  }

  private constructor(bench: Bench, choice: Choice) {
    const { definition } = bench.stage;
    // The wording and the team depend on the student's inventions, which may change from one command to the next.
    let present = (): Stage['definition'] => definition;
    const playable: Playable<StudentPuzzle> = {
      title: ({ title }) => title,
      parseMoves: (line, view) => planned(() => present().parseMoves(line, view)),
      describe: (events, view) => present().describe(events, view),
      interrupts: (event) => present().interrupts(event),
      joinsRun: definition.joinsRun,
      get team() {
        return present().team;
      },
    };
    super(playable, sessionOf(bench, choice), {}, {});
    present = () => this.stage.definition;
    const canPlay = ({ level, series }: Level): unknown =>
      !series && catchInputError(() => bench.play.begin({ level, seed: '' }));
    this.levels = bench.play.takes.includes('level') ? definition.levels.filter(canPlay) : [];
    const lacks: Record<string, boolean> = {
      level: this.levels.length === 0,
      extra: !bench.play.takes.includes('extra'),
    };
    this.commands = Object.fromEntries(Object.entries(COMMANDS).filter(([name]) => !lacks[name]));
    this.#bench = bench;
    this.#choice = choice;
  }

  get stage(): Stage {
    return stageFor(this.#bench.stage, this.session.observe());
  }

  get moves(): readonly string[] {
    return this.session.moves;
  }

  get hasNext(): boolean {
    return this.session.game.setup.next !== undefined;
  }

  override request(moves: readonly string[] | Refusal): Answer<PuzzleEvent> {
    if ('code' in moves) return refused(moves.code, moves.message);
    return this.#withNewestCode((fault) => fault ?? this.play(moves));
  }

  /** Undo and restart run none of the student's code, so they work even while that code is broken. */
  rewind(how: 'undo' | 'redo' | 'restart'): Promise<StudentReply> {
    return this.#withNewestCode((fault) => (how === 'redo' && fault) || this[how]());
  }

  look(): Promise<StudentReply> {
    return this.#withNewestCode((fault) => fault ?? said(this.stage.definition.look(this.session.observe())));
  }

  startAnother(seed?: string): Promise<StudentReply> {
    const { preset, size, charted, extra } = this.#choice;
    return this.#start({ preset, size, charted, extra, seed: seed || this.#bench.freshSeed() });
  }

  startNext(): Promise<StudentReply> {
    const { next } = this.session.game.setup;
    return next ? this.#start(next) : this.startAnother();
  }

  startLevel(level: number): Promise<StudentReply> {
    return this.#start({ level, seed: this.#bench.freshSeed() });
  }

  /** Starts the student's own game from his extra credit, or the plain game if his own is being played. */
  switchExtra(): Promise<StudentReply> {
    return this.#start({ extra: this.#choice.extra ? undefined : 1, seed: this.#bench.freshSeed() });
  }

  #start(choice: Choice): Promise<StudentReply> {
    return this.#inTurn(() => {
      const reply = this.begin('no-new-game', () => sessionOf(this.#bench, choice));
      if (!reply.ok) return reply;
      this.#choice = choice;
      return { ...reply, message: `${reply.message} ${extraOf(this.state.view)?.goal ?? ''}`.trim() };
    });
  }

  /** First brings the game up to date with the student's files. `act` is given a refusal if the changed code fails. */
  #withNewestCode(act: (fault?: Reply) => Reply<PuzzleEvent>): Promise<StudentReply> {
    return this.#inTurn(() => {
      const { game, moves } = this.session;
      if (!game.isOutdated) return act();
      const made = moves.length;
      const fault = catchInputError(
        () => void game.catchUp(() => this.session.undo()),
        ({ message }) => refused('fault', `${message} The game waits until your changed code can play it again.`),
      );
      if (fault) return act(fault);
      // The player has already seen what the earlier moves print.
      this.#bench.replayer.takeAsides();
      this.update({ ...this.position([]), title: game.setup.title });
      // The change may have removed the chosen member from the student's extra credit.
      if (!this.stage.definition.team?.members.includes(this.state.chosen)) this.chooseNext();
      if (moves.length < made)
        return refused(
          'code-changed',
          `Your changed code refuses move ${moves.length + 1}, so you are back before it.`,
        );
      const reply = act();
      return { ...reply, message: `${CODE_CHANGED} ${reply.message}` };
    });
  }

  /** Runs `act` after all earlier commands, so that keys which are pressed quickly keep their order. */
  #inTurn(act: () => Reply<PuzzleEvent>): Promise<StudentReply> {
    const { replayer } = this.#bench;
    const answer = this.#latest.then(async () => {
      await replayer.refresh();
      const reply = act();
      // A refused move may have changed the position by mistake, and the player should see that.
      if (this.session.observe() !== this.state.view) this.moved([], false);
      const { printed, place } = replayer.takeAsides();
      return { ...reply, printed, place: reply.ok && !reply.code ? undefined : place };
    });
    this.#latest = answer;
    return answer;
  }
}

function sessionOf({ replayer, stage, play }: Bench, choice: Choice): Session<StudentPuzzle> {
  return new Session(new StudentPuzzle(replayer, stage, play.begin(choice)));
}

import { commandOfKey } from '../../core/commands.js';
import type { MoveOf, ViewOf } from '../../core/game.js';
import { capitalize, count } from '../../core/text/format.js';
import { clip, table, wrap } from '../../core/text/layout.js';
import { betterLines, type LineOfPlay, viewsAlong } from '../../puzzle/coach/lines.js';
import { describePar, describeScore } from '../../puzzle/coach/wording.js';
import type { Puzzle, PuzzleBasics } from '../../puzzle/definition.js';
import { type Level, passageOf } from '../../puzzle/levels.js';
import type { PuzzleController } from '../../puzzle/play/controller.js';
import { starsOf } from '../../puzzle/play/record-wording.js';
import {
  type CoachReply,
  type CoachState,
  type PuzzleState,
  type Result,
  withDeadEnd,
} from '../../puzzle/play/state.js';
import { describeProgress, type SetProgress } from '../../puzzle/sets.js';
import { paint, unicode } from '../io/output.js';
import { type Contents, FullScreen, type Wish } from '../screen/full-screen.js';
import { type Press, SLOW_REPEAT_MS } from '../screen/key-repeat.js';
import { HELP_AND_QUIT, type Keys, keysOf } from '../screen/layout.js';
import type { Point } from '../screen/mouse.js';
import { helpPage, isEnter, type Page, pickerPage, textPage } from '../screen/pages.js';
import type { Size } from '../screen/terminal.js';
import { type Course, drawCourse } from './levels.js';

const WHILE_PLAYING = { undo: 'undo', redo: 'redo', hint: 'hint', restart: 'start over', new: 'new', level: 'levels' };
const WHEN_OVER = { review: 'review', new: 'next', level: 'levels', undo: 'undo', retry: 'try afresh' };
const ONLY_IN_HELP = {
  review: 'review your moves',
  solution: 'the whole solution',
  retry: 'try afresh, with no hints against you',
};

export type DrawnState<G extends Puzzle> = Pick<PuzzleState<G>, 'view' | 'chosen' | 'hinted'>;

/** Caves and Tunnel each have a view, which draws the puzzle and turns its keys and clicks into moves. */
export interface PuzzleScreenView<G extends Puzzle> {
  rules(view: ViewOf<G>): readonly string[];
  readonly keys: Keys;
  /** Draws the puzzle to fit `room`. It lists the `shared` keys (those of every puzzle) with this puzzle's own keys. */
  draw(state: DrawnState<G>, room: Size, shared: Keys): string[];
  /** Draws only the board for `view`. If possible, it also marks the first moves of `plan`. */
  drawLine(view: ViewOf<G>, plan: readonly MoveOf<G>[], room: Size): string[];
  click?(point: Point, state: DrawnState<G>): Wish<G>;
  moveOf(key: string, chosen: string): MoveOf<G> | undefined;
}

export class PuzzleScreen<G extends Puzzle> extends FullScreen<G, CoachState<G>> {
  protected share: string | undefined;
  /** A harmful move that is delayed briefly. If its key turns out to be held down, the move is cancelled. */
  #waiting: { readonly move: MoveOf<G>; readonly key: string; readonly timer: NodeJS.Timeout } | undefined;

  constructor(
    protected override readonly controller: PuzzleController<G>,
    private readonly view: PuzzleScreenView<G>,
  ) {
    super(controller);
    const { begun, progression, state } = controller;
    if (begun) this.say(`You are back where you left off.${state.view.status === 'playing' ? this.#progress : ''}`);
    else this.say(progression.guidance ?? view.rules(state.view)[0] ?? '');
    controller.subscribe(({ result, thinking }, before) => {
      if (thinking && thinking !== before.thinking)
        this.say(thinking === 'review' ? 'Going over your moves...' : 'Thinking...', 'quiet');
      if (result && result !== before.result) this.#showResult(result);
    });
    controller.start();
  }

  get #progress(): string {
    const { set } = this.controller.progression;
    return set ? ` ${describeProgress(set)}` : '';
  }

  #keys(captions: Readonly<Record<string, string>>): Keys {
    const { commands, progression } = this.controller;
    return keysOf(commands, progression.inSet ? { ...captions, boards: 'boards' } : captions);
  }

  protected contents(): Contents {
    const { definition, state } = this.controller;
    const { title, view, par } = state;
    const keys = [...this.#keys(view.status === 'playing' ? WHILE_PLAYING : WHEN_OVER), ...HELP_AND_QUIT];
    return {
      title: `${capitalize(definition.kind.name)}: ${title}`,
      standing: `${count(view.moves, 'move')}${par ? `, ${describePar(par).toLowerCase()}` : ''}`,
      message: withDeadEnd(this.message.text, state),
      body: (room) => this.view.draw(state, room, keys),
    };
  }

  protected override press(key: string): void {
    // If a different key arrives, the earlier key was not held down, so play its delayed move.
    this.#endWait(key !== this.#waiting?.key);
    super.press(key);
  }

  protected act(key: string, press: Press): void {
    const { controller } = this;
    const move = this.view.moveOf(key, controller.state.chosen);
    const command = commandOfKey(controller.commands, key);
    if (move) this.#step(move, key, press);
    else if (key === 'tab' || key === 'space') controller.chooseNext();
    else if (!command) controller.choose(key.toUpperCase());
    else if (press !== 'held' || command === 'undo' || command === 'redo') this.#run(command);
  }

  protected wishAt(point: Point): Wish<G> {
    this.#endWait(true);
    return this.view.click?.(point, this.controller.state);
  }

  /** Runs a command. On the full screen, `help`, `level` and `boards` open a page instead. */
  #run(command: string): void {
    const { controller } = this;
    const { state, progression, definition } = controller;
    if (command === 'help') {
      const keys = [...this.view.keys, ...this.#keys(WHILE_PLAYING), ...keysOf(controller.commands, ONLY_IN_HELP)];
      this.page = helpPage(this.view.rules(state.view), [...keys, ['q', 'quit; every move is saved']]);
    } else if (command === 'level') {
      this.page = levelPicker(definition, progression.level, ({ level, series }) =>
        controller.publish(controller.startLevel(level, series)),
      );
    } else if (command === 'boards') {
      const { set } = progression;
      this.page = set && boardPicker(set, (number) => controller.publish(controller.startBoard(number)));
    } else {
      // When a game is over and another board follows, the key for "new" runs "next".
      controller.run(command === 'new' && progression.nextBoard && state.view.status !== 'playing' ? 'next' : command);
    }
  }

  /** Plays a move, but delays or blocks a harmful one if its key may be held down. That is only a guess from timing. */
  #step(move: MoveOf<G>, key: string, press: Press): void {
    const { controller } = this;
    if (press === 'fresh' || !controller.definition.isHarmless) controller.publish(controller.play([move]));
    else if (!controller.isHarmful(move)) controller.publish(controller.press(move, press === 'held'));
    else if (press === 'first')
      this.#waiting = { move, key, timer: setTimeout(() => this.#endWait(true), SLOW_REPEAT_MS) };
    else this.say('A held key stops short of harm. To go on, wait a moment and press it again.', 'gold');
  }

  #endWait(play: boolean): void {
    if (!this.#waiting) return;
    const { move, timer } = this.#waiting;
    clearTimeout(timer);
    this.#waiting = undefined;
    if (play) this.controller.publish(this.controller.play([move]));
  }

  protected override show(reply: CoachReply<G>): void {
    const { controller } = this;
    const { code, message, hint, line, review } = reply;
    if (review) {
      const lines = betterLines(controller.definition, controller.save(), review);
      const tryIt = ({ from, plan }: LineOfPlay<G>) => controller.publish(controller.tryFrom(from.moves + 1, plan));
      this.page = textPage(message, linePage(controller.definition, this.view, lines, tryIt));
      this.say(describeScore(review));
    } else if (line) {
      this.page = linePage(controller.definition, this.view, [line]);
      this.say(line.caption);
    } else if (hint !== undefined) this.say(message, 'gold');
    else if (code !== 'cancelled') super.show(reply);
  }

  #showResult({ review, share }: Result): void {
    this.share = share;
    const won = review.status === 'won';
    const stars = unicode && won ? ` ${starsOf(review.stars)}` : '';
    const turning = won && this.controller.progression.turning;
    const more = share ? ' Quit to get a result to paste.' : turning ? ` ${turning.offer} Look under l.` : '';
    this.say(`${this.message.text} ${describeScore(review)}${stars}${more}${this.#progress}`, won ? 'good' : 'bad');
  }
}

/** Lists the levels of the way down, and then those of the side passage. */
function levelPicker({ kind, levels }: Course, current: Level | undefined, start: (level: Level) => void): Page {
  const course = { kind, levels: [...passageOf(levels), ...passageOf(levels, true)] };
  const { rows, totals } = drawCourse(course);
  const choices = course.levels.map((level, index) => ({ row: rows[index] ?? '', pick: () => start(level) }));
  return pickerPage(choices, totals, current ? course.levels.indexOf(current) : 0);
}

function boardPicker(set: SetProgress, start: (number: number) => void): Page {
  const cells = set.boards.map(({ title, stars }, index) => [
    String(index + 1),
    clip(title, 50),
    paint(stars ? 'gold' : 'quiet', starsOf(stars, unicode)),
  ]);
  const choices = table(cells, 'rll').map((row, index) => ({ row, pick: () => start(index + 1) }));
  return pickerPage(choices, describeProgress(set), set.number - 1);
}

/** Returns a page that shows sequences of moves on the board, step by step. Enter passes the chosen one to `tryIt`. */
function linePage<G extends Puzzle>(
  definition: PuzzleBasics<G>,
  view: PuzzleScreenView<G>,
  lines: readonly LineOfPlay<G>[],
  tryIt?: (line: LineOfPlay<G>) => void,
): Page | undefined {
  const [first] = lines;
  if (!first) return undefined;
  let [line, views, step] = [first, viewsAlong(definition, first), 0];
  const keys = [
    'Left and Right step',
    lines.length > 1 && 'Up and Down choose a move',
    tryIt && 'Enter tries it from here',
  ];
  return {
    prompt: `${keys.filter(Boolean).join(', ')}. Any other key goes back.`,
    draw(room) {
      const rest = line.plan.slice(step);
      const caption = wrap(line.caption, room.columns).map((text) => paint('gold', text));
      const moves = wrap(definition.solver.spellPlan(rest), room.columns);
      const board = view.drawLine(views[step] ?? line.from, rest, { ...room, rows: room.rows - caption.length - 3 });
      return [...caption, '', ...board, moves[0] ?? '', moves[1] ?? ''];
    },
    press(key) {
      if (key === 'left' || key === 'right') {
        step = Math.max(0, Math.min(line.plan.length, step + (key === 'left' ? -1 : 1)));
      } else if (key === 'up' || key === 'down') {
        line = lines.at((lines.indexOf(line) + (key === 'up' ? -1 : 1)) % lines.length) ?? first;
        [views, step] = [viewsAlong(definition, line), 0];
      } else {
        if (isEnter(key)) tryIt?.(line);
        return false;
      }
      return true;
    },
  };
}

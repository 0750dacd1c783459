import { type CommandTable, commandOfKey } from '../../core/commands.js';
import { capitalize, count } from '../../core/text/format.js';
import { clip } from '../../core/text/layout.js';
import type { CavesView } from '../../games/caves/rules/game.js';
import type { Ruleset } from '../../games/caves/rules/ruleset.js';
import type { Puzzle, PuzzleView } from '../../puzzle/definition.js';
import { withDeadEnd } from '../../puzzle/play/state.js';
import type { StudentController, StudentReply } from '../../workshop/play/controller.js';
import { extraOf, playersOf, rulesOf, rulesOfExtra } from '../../workshop/play/extra.js';
import type { StudentPuzzle } from '../../workshop/play/puzzle.js';
import { planned, type STAGES } from '../../workshop/play/stages.js';
import { CavesScreen } from '../caves/view.js';
import { paint } from '../io/output.js';
import type { DrawnState, PuzzleScreenView } from '../puzzle/screen.js';
import { type Contents, FullScreen, type Wish } from '../screen/full-screen.js';
import type { Press } from '../screen/key-repeat.js';
import { HELP_AND_QUIT, type Keys, keysOf } from '../screen/layout.js';
import type { Point } from '../screen/mouse.js';
import { helpPage, listPage, pickerPage } from '../screen/pages.js';
import { tunnelScreen } from '../tunnel/view.js';
import { AFTER_A_FAULT, logLines } from './play-words.js';

class StudentCavesScreen extends CavesScreen {
  override rules(view: CavesView): readonly string[] {
    return rulesOfExtra(view);
  }
}

type Commands = CommandTable<never, unknown>;
type MakeView = (view: PuzzleView, commands: Commands) => PuzzleScreenView<Puzzle>;

export const VIEWS: Record<keyof typeof STAGES, MakeView> = {
  caves: (view, commands) => new StudentCavesScreen(rulesOf(view), commands, playersOf(view)),
  tunnel: () => tunnelScreen,
};

const LOG: Commands[string] = { key: 'p', run: () => undefined };
const LOG_ROWS = 3;

/** Shows a student's puzzle with the real game's view. The last lines from his `console.log` stand below the board. */
export class StudentScreen extends FullScreen<StudentPuzzle, object> {
  protected readonly share = undefined;
  /** These lines were printed during the latest command. */
  #log: readonly string[] = [];
  /** After the first printed line, the log keeps its rows, so that the board does not jump. */
  #logRows = 0;
  #made: { readonly rules: Ruleset; readonly view: PuzzleScreenView<Puzzle> } | undefined;

  constructor(
    protected override readonly controller: StudentController,
    private readonly makeView: MakeView,
    opening: StudentReply,
  ) {
    super(controller);
    this.show({ ...opening, message: this.view.rules(controller.state.view)[0] ?? '' });
  }

  /** The view is made again when the student's inventions change. */
  private get view(): PuzzleScreenView<Puzzle> {
    const rules = rulesOf(this.controller.state.view);
    if (this.#made?.rules !== rules)
      this.#made = { rules, view: this.makeView(this.controller.state.view, this.#commands) };
    return this.#made.view;
  }

  /** A member's letter chooses that member. So a command that has the same key gets a digit instead. */
  get #commands(): Commands {
    const players = playersOf(this.controller.state.view);
    let digit = 0;
    return Object.fromEntries(
      Object.entries({ ...this.controller.commands, log: LOG }).map(([name, command]) => [
        name,
        players.includes(command.key?.toUpperCase() ?? '') ? { ...command, key: String(++digit) } : command,
      ]),
    );
  }

  get #drawn(): DrawnState<Puzzle> {
    return { ...this.controller.state, hinted: [] };
  }

  get #goesToNext(): boolean {
    return this.controller.hasNext && this.controller.state.view.status === 'won';
  }

  get #keys(): Keys {
    const captions = { undo: 'undo', redo: 'redo', restart: 'start over', new: this.#goesToNext ? 'next' : 'new' };
    return keysOf(this.#commands, {
      ...(this.#log.length > 0 && { log: 'whole log' }),
      ...captions,
      level: 'levels',
      extra: extraOf(this.controller.state.view) ? 'plain game' : 'your own game',
    }).filter(([key]) => key);
  }

  protected contents(): Contents {
    const { state, stage } = this.controller;
    return {
      title: `Your ${capitalize(stage.definition.kind.name)}: ${state.title}`,
      standing: count(state.view.moves, 'move'),
      message: withDeadEnd(this.message.text, state),
      body: ({ columns, rows }) => {
        const log = this.#log.slice(-LOG_ROWS).map((line) => paint('quiet', clip(line, columns)));
        const room = { columns, rows: rows - this.#logRows };
        const game = this.view.draw(this.#drawn, room, [...this.#keys, ...HELP_AND_QUIT]).slice(0, room.rows);
        return [...game, ...Array.from({ length: this.#logRows }, (_, row) => log[row] ?? '')];
      },
    };
  }

  protected act(key: string, press: Press): void {
    const { controller } = this;
    const move = this.view.moveOf(key, controller.state.chosen);
    const command = commandOfKey(this.#commands, key);
    if (move) controller.publish(controller.request([move]));
    else if (key === 'tab' || key === 'space') controller.chooseNext();
    else if (!command) controller.choose(key.toUpperCase());
    else if (press !== 'held' || command === 'undo' || command === 'redo') this.#run(command);
  }

  protected wishAt(point: Point): Wish<StudentPuzzle> {
    return planned(() => this.view.click?.(point, this.#drawn));
  }

  protected override show({ ok, code, message, printed }: StudentReply): void {
    const { status } = this.controller.state.view;
    this.#log = logLines(printed);
    if (printed) this.#logRows = LOG_ROWS;
    if (code === 'fault') this.say(`${message} ${AFTER_A_FAULT}`, 'bad');
    else this.say(message, !ok || status === 'lost' ? 'bad' : status === 'won' ? 'good' : undefined);
  }

  #run(command: string): void {
    const { controller } = this;
    if (command === 'log') {
      if (this.#log.length > 0) this.page = listPage(this.#log);
    } else if (command === 'help') {
      const keys: Keys = [...this.view.keys, ...this.#keys, ['q', 'quit; this game is not saved']];
      const note = 'Your own classes play this game. If you save a change to them, the next move uses it.';
      this.page = helpPage([...this.view.rules(controller.state.view), note], keys);
    } else if (command === 'level') {
      const choices = controller.levels.map(({ level, title }) => ({
        row: `${String(level).padStart(2)}  ${title}`,
        pick: () => controller.publish(controller.startLevel(level)),
      }));
      this.page = pickerPage(choices, `Your classes can play ${count(choices.length, 'level')}.`, 0);
    } else controller.run(command === 'new' && this.#goesToNext ? 'next' : command);
  }
}

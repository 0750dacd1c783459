import { checkArgument } from '../../core/arguments.js';
import type { Session } from '../../core/session.js';
import { type CLIOptions, PuzzleCLI } from '../../puzzle/play/cli.js';
import { defineCaves } from './definition.js';
import { type Place, samePlace } from './rules/directions.js';
import { CavesGame, type CavesView } from './rules/game.js';
import type { CavesMove } from './rules/moves.js';
import type { Ruleset } from './rules/ruleset.js';
import { castOf, describeMachinery, describePlace, legendOf } from './text/wording.js';
import { footstepsOf } from './walk.js';

/** Caves, one typed line at a time, with whatever mod the session's game has. */
export class CavesCLI extends PuzzleCLI<CavesGame> {
  readonly #rules: Ruleset;

  constructor(session: Session<CavesGame>, options: CLIOptions<CavesGame>) {
    checkArgument(session?.game instanceof CavesGame, 'A CavesCLI takes a Session of Caves: new Session(game).');
    super(defineCaves(session.game.rules), session, options);
    this.#rules = session.game.rules;
  }

  protected draw(view: CavesView): string[] {
    return this.drawLine(view, []);
  }

  /** A step's number stands beside the sign of the cave that it enters. */
  protected override drawLine(view: CavesView, plan: readonly CavesMove[]): string[] {
    const { board } = view;
    const steps = footstepsOf(view, plan.slice(0, 9), this.#rules);
    const columns = Array.from({ length: board[0]?.length ?? 0 }, (_, column) => column + 1);
    // A wide board has room for one digit a column, so the tens go on a line of their own.
    const width = columns.length > 24 ? 2 : 3;
    const tens = columns.map((column) => (column % 10 === 0 ? String(column / 10) : ''));
    const rulers = width === 3 ? [columns.map(String)] : [tens, columns.map((column) => String(column % 10))];
    const cell = (sign: string, place: Place): string => {
      const index = steps.findIndex(({ to }) => samePlace(to, place));
      const tone = this.#rules.findSign(steps[index]?.member ?? sign)?.tone ?? 'quiet';
      return this.paint(tone, (index < 0 ? sign : `${index + 1}${sign}`).padStart(width));
    };
    return [
      ...rulers.map((ruler) =>
        this.paint('quiet', `  ${ruler.map((label) => label.padStart(width)).join('')}`.trimEnd()),
      ),
      ...board.map(
        (row, index) =>
          this.paint('quiet', String(index + 1).padStart(2)) +
          [...row].map((sign, column) => cell(sign, { row: index, column })).join(''),
      ),
      ...(steps.length > 0 ? [this.paint('quiet', 'A number marks the first step into that cave.')] : []),
    ];
  }

  protected menu(view: CavesView): string[] {
    const { team, moves } = view;
    const places = team.map((member) => `${member.name}: ${describePlace(member, this.#rules) ?? 'lost'}.`);
    const legend = legendOf(view, this.#rules)
      .map(({ sign, name }) => `${sign} ${name}`)
      .join('   ');
    const primer = [
      legend,
      ...castOf(this.#rules, view).map(({ text }) => text),
      'Type a member and a direction, such as AE or "miner south", or help.',
    ];
    return [
      places.join(' '),
      ...[describeMachinery(view, this.#rules).join(' ')].filter(Boolean),
      ...(moves === 0 ? primer : []),
    ];
  }
}

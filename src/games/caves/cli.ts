import type { Session } from '../../core/session.js';
import type { Paint } from '../../core/text/paint.js';
import { type CLIOptions, PuzzleCLI } from '../../puzzle/play/cli.js';
import { defineCaves } from './definition.js';
import { type Place, samePlace } from './rules/directions.js';
import type { CavesGame, CavesView } from './rules/game.js';
import type { CavesMove } from './rules/moves.js';
import type { Ruleset } from './rules/ruleset.js';
import { castOf, describeMachinery, describePlace, legendOf } from './text/wording.js';
import { footstepsOf } from './walk.js';

/** This class plays Caves one typed command at a time. If the session's game has a mod, the class uses that mod. */
export class CavesCLI extends PuzzleCLI<CavesGame> {
  readonly #rules: Ruleset;

  constructor(session: Session<CavesGame>, options: CLIOptions<CavesGame>) {
    super(defineCaves(session.game.rules), session, options);
    this.#rules = session.game.rules;
  }

  protected draw(view: CavesView): string[] {
    return this.drawLine(view, []);
  }

  protected override drawLine(view: CavesView, plan: readonly CavesMove[]): string[] {
    return drawBoard(view, plan, this.#rules, this.paint);
  }

  protected menu(view: CavesView): string[] {
    return menuOf(view, this.#rules);
  }
}

/** Draws the board as text. Each of the first nine steps of `plan` is a number in the cave that the step enters. */
export function drawBoard(view: CavesView, plan: readonly CavesMove[], rules: Ruleset, paint: Paint): string[] {
  const { board } = view;
  const steps = footstepsOf(view, plan.slice(0, 9), rules);
  const columns = Array.from({ length: board[0]?.length ?? 0 }, (_, column) => column + rules.firstNumber);
  // On a wide board, only one digit fits above each column, so the tens digits get a separate line.
  const width = columns.length > 24 ? 2 : 3;
  const tens = columns.map((column) => (column % 10 === 0 ? String(column / 10) : ''));
  const rulers = width === 3 ? [columns.map(String)] : [tens, columns.map((column) => String(column % 10))];
  const cell = (sign: string, place: Place): string => {
    const index = steps.findIndex(({ to }) => samePlace(to, place));
    const tone = rules.findSign(steps[index]?.member ?? sign)?.tone ?? 'quiet';
    return paint(tone, (index < 0 ? sign : `${index + 1}${sign}`).padStart(width));
  };
  const heading = (ruler: string[]): string => `  ${ruler.map((label) => label.padStart(width)).join('')}`.trimEnd();
  const lines = rulers.map((ruler) => paint('quiet', heading(ruler)));
  for (const [row, signs] of board.entries()) {
    const cells = [...signs].map((sign, column) => cell(sign, { row, column }));
    lines.push(paint('quiet', String(row + rules.firstNumber).padStart(2)) + cells.join(''));
  }
  if (steps.length > 0) lines.push(paint('quiet', 'A number marks the first step into that cave.'));
  return lines;
}

/** Says where the team is. At the start, it also explains the signs and the moves. */
export function menuOf(view: CavesView, rules: Ruleset): string[] {
  const places = view.team.map((member) => `${member.name}: ${describePlace(member, rules) ?? 'lost'}.`);
  const lines = [places.join(' '), describeMachinery(view, rules).join(' ')].filter(Boolean);
  if (view.moves > 0) return lines;
  const legend = legendOf(view, rules).map(({ sign, name }) => `${sign} ${name}`);
  const cast = castOf(rules, view).map(({ text }) => text);
  return [
    ...lines,
    legend.join('   '),
    ...cast,
    'Type a member and a direction, such as AE or "miner south", or help.',
  ];
}

import type { Session } from '../../core/session.js';
import { type CLIOptions, PuzzleCLI } from '../../puzzle/play/cli.js';
import { cavesDefinition } from './definition.js';
import { type Place, samePlace } from './rules/directions.js';
import type { CavesGame, CavesView } from './rules/game.js';
import type { CavesMove } from './rules/moves.js';
import { findSign } from './rules/signs.js';
import { describeMachinery, describePlace, legendOf } from './text/wording.js';
import { footstepsOf } from './walk.js';

/** Caves, one typed line at a time. */
export class CavesCLI extends PuzzleCLI<CavesGame> {
  constructor(session: Session<CavesGame>, options: CLIOptions<CavesGame>) {
    super(cavesDefinition, session, options);
  }

  protected draw(view: CavesView): string[] {
    return this.drawLine(view, []);
  }

  /** A step's number stands beside the sign of the cave that it enters. */
  protected override drawLine(view: CavesView, plan: readonly CavesMove[]): string[] {
    const { board } = view;
    const steps = footstepsOf(view, plan.slice(0, 9));
    const columns = Array.from({ length: board[0]?.length ?? 0 }, (_, column) => column + 1);
    // A wide board has room for one digit a column, so the tens go on a line of their own.
    const width = columns.length > 24 ? 2 : 3;
    const tens = columns.map((column) => (column % 10 === 0 ? String(column / 10) : ''));
    const rulers = width === 3 ? [columns.map(String)] : [tens, columns.map((column) => String(column % 10))];
    const cell = (sign: string, place: Place): string => {
      const index = steps.findIndex(({ to }) => samePlace(to, place));
      const tone = findSign(steps[index]?.member ?? sign)?.tone ?? 'quiet';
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
    const places = team.map(({ name, at, underfoot }) =>
      at ? `${name}: ${describePlace(at, underfoot)}.` : `${name}: lost.`,
    );
    const legend = legendOf(view)
      .map(({ sign, name }) => `${sign} ${name}`)
      .join('   ');
    const primer = [legend, 'Type a member and a direction, such as AE or "miner south", or help.'];
    return [places.join(' '), ...[describeMachinery(view).join(' ')].filter(Boolean), ...(moves === 0 ? primer : [])];
  }
}

import type { Session } from '../../core/session.js';
import { type CLIOptions, PuzzleCLI } from '../../puzzle/play/cli.js';
import { cavesDefinition } from './definition.js';
import type { CavesGame, CavesView } from './rules/game.js';
import { findSign } from './rules/signs.js';
import { describePlace, LEGEND } from './text/wording.js';

/** Caves, one typed line at a time. */
export class CavesCLI extends PuzzleCLI<CavesGame> {
  constructor(session: Session<CavesGame>, options: CLIOptions<CavesGame>) {
    super(cavesDefinition, session, options);
  }

  protected draw({ board }: CavesView): string[] {
    const columns = Array.from({ length: board[0]?.length ?? 0 }, (_, column) => column + 1);
    // A wide board has room for one digit a column, so the tens go on a line of their own.
    const width = columns.length > 24 ? 2 : 3;
    const tens = columns.map((column) => (column % 10 === 0 ? String(column / 10) : ''));
    const rulers = width === 3 ? [columns.map(String)] : [tens, columns.map((column) => String(column % 10))];
    const sign = (each: string): string => this.paint(findSign(each)?.tone ?? 'quiet', each.padStart(width));
    return [
      ...rulers.map((ruler) =>
        this.paint('quiet', `  ${ruler.map((label) => label.padStart(width)).join('')}`.trimEnd()),
      ),
      ...board.map((row, index) => this.paint('quiet', String(index + 1).padStart(2)) + [...row].map(sign).join('')),
    ];
  }

  protected menu({ team, moves }: CavesView): string[] {
    const places = team.map(({ name, at, underfoot }) =>
      at ? `${name}: ${describePlace(at, underfoot)}.` : `${name}: lost.`,
    );
    const legend = LEGEND.map(({ sign, name }) => `${sign} ${name}`).join('   ');
    const primer = [legend, 'Type a member and a direction, such as AE or "miner south", or help.'];
    return [places.join(' '), ...(moves === 0 ? primer : [])];
  }
}

import { InputError, inFile } from '../../../core/errors.js';
import { chooseCaves, PRESET_CHOICES } from '../../../games/caves/choice.js';
import { parseSize, sizeOfPreset } from '../../../games/caves/generate/generator.js';
import { makeBoard, parseRows } from '../../../games/caves/rules/board-text.js';
import { type CavesSetup, setupOfBoard } from '../../../games/caves/rules/setup.js';
import { revealed } from '../../../games/caves/rules/terrain.js';
import { fewWarnings, openBoardFile, setupInSet } from '../../../games/caves/set.js';
import { checkMod } from '../../../mod-support/identity.js';
import { anySeed, type Query } from '../../ui/query.js';
import { hashOf } from '../../ui/router.js';
import { rules } from './rules.js';

export const PARAMETERS = ['preset', 'grade', 'size', 'charted', 'seed', 'board', 'level', 'daily'];

// A board file uses characters such as #, which are special in a URL. A link uses letters for them, and "-" ends a row.
const FILE_SIGNS = `${rules.signs.map(({ sign }) => sign).join('')}/`;
const LINK_SIGNS = `${rules.signs.map(({ sign, linkSign = sign }) => linkSign).join('')}-`;

/** Mail and chat programs cut a link that has more characters than this. */
const MAX_SET_LINK = 8000;

function translate(text: string, from: string, to: string): string {
  return [...text].map((sign) => to[from.indexOf(sign)] ?? sign).join('');
}

/** Returns a link to Caves. The link names the loaded mod, because a board is a different puzzle without its mod. */
function cavesLink(query: Parameters<typeof hashOf>[1]): string {
  return hashOf('caves', { mod: rules.name, ...query });
}

/** Reads the game that a link describes. If some of the link's boards can't be played, `warn` gets the reason. */
export async function setupOfLink(query: Query, warn?: (text: string) => void): Promise<CavesSetup> {
  const mod = query.text('mod');
  if (mod) inFile('The link', () => checkMod(mod, rules.name));
  const [board, level, daily] = [query.text('board'), query.number('level'), query.daily()];
  // A link to a level or a daily puzzle ignores the other parameters, so a mistake in those does not break the link.
  if (level !== undefined || daily) return chooseCaves({ level, daily, preset: query.series(), seed: '' });
  if (board === undefined) {
    return chooseCaves({
      seed: query.text('seed') ?? anySeed(),
      preset: query.choice('preset', PRESET_CHOICES),
      grade: query.number('grade'),
      size: query.parsed('size', 'rows and columns, such as 12x20', parseSize),
      charted: query.flag('charted'),
    });
  }
  const signs = translate(board, LINK_SIGNS, FILE_SIGNS);
  const boards = signs.split(/\/{2,}/).filter(Boolean);
  if (boards.length > 1) return setupOfSetLink(boards, query, warn);
  const rows = inFile("The link's board", () => parseRows(signs.split('/'), rules));
  const setup = setupOfBoard({ rows, comments: [query.text('title') ?? ''] }, query.text('seed') ?? '');
  return query.flag('charted') ? { ...setup, board: revealed(rows), charted: true } : setup;
}

function setupOfSetLink(boards: readonly string[], query: Query, warn?: (text: string) => void): CavesSetup {
  const titles = query.text('titles')?.split('\n') ?? [];
  const text = boards.map((board, index) => makeBoard({ rows: board.split('/'), comments: [titles[index] ?? ''] }));
  const options = { name: query.text('set'), seed: query.text('seed'), mod: rules };
  const { setup, warnings } = inFile("The link's boards", () => openBoardFile(text.join('\n'), options));
  // The warnings' line numbers are left out, because a link has no lines.
  const faults = fewWarnings(warnings).map(({ text }) => text);
  if (faults.length > 0) warn?.(`In this link: ${faults.join(' ')}`);
  const number = query.number('number');
  if (!setup.set || number === undefined) return setup;
  if (!setup.set.boards[number - 1]) throw new InputError(`The link's set has no board ${number}.`);
  return setupInSet({ ...setup.set, number }, setup.seed);
}

/** Returns a link to a set of boards, unless it is too long. With no `number`, it opens the first board not won. */
export function linkOfSet({ set, seed }: CavesSetup, number?: number): string | undefined {
  const signs = set?.boards.map(({ rows }) => rows.join('/')).join('//');
  if (!set || !signs || signs.length > MAX_SET_LINK) return undefined;
  const titles = set.boards.map(({ title }) => title ?? '').join('\n');
  const link = cavesLink({
    board: translate(signs, FILE_SIGNS, LINK_SIGNS),
    titles: titles.trimEnd() || undefined,
    set: set.name,
    seed: seed ?? '',
  });
  if (link.length > MAX_SET_LINK) return undefined;
  return number ? `${link}&number=${number}` : link;
}

/** Returns the link to a game. If the game's set of boards is too long for a link, the link holds only this board. */
export function linkOf(setup: CavesSetup): string {
  return linkOfSet(setup, setup.set?.number) ?? linkOfBoard(setup);
}

function linkOfBoard({ board, preset, charted, seed, title, level, daily, series, grade }: CavesSetup): string {
  if (level || daily) return cavesLink({ preset: series, level, daily });
  if (grade) return cavesLink({ preset: series, grade, seed });
  if (!preset)
    return cavesLink({
      board: translate(board.join('/'), FILE_SIGNS, LINK_SIGNS),
      charted: charted ? 1 : undefined,
      title,
      seed: seed ?? '',
    });
  const [size, usual] = [`${board.length}x${board[0]?.length}`, sizeOfPreset(preset)];
  return cavesLink({
    preset: preset === 'classic' ? undefined : preset,
    size: size === `${usual.rows}x${usual.columns}` ? undefined : size,
    charted: charted ? 1 : undefined,
    seed,
  });
}

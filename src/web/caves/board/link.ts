import { inFile } from '../../../core/errors.js';
import { chooseCaves, PRESET_CHOICES } from '../../../games/caves/choice.js';
import { parseSize, sizeOfPreset } from '../../../games/caves/generate/generator.js';
import { parseRows } from '../../../games/caves/rules/board-text.js';
import { type CavesSetup, setupOfBoard } from '../../../games/caves/rules/setup.js';
import { SIGNS } from '../../../games/caves/rules/signs.js';
import { revealed } from '../../../games/caves/rules/terrain.js';
import { anySeed, type Query } from '../../ui/query.js';
import { hashOf } from '../../ui/router.js';

export const PARAMETERS = ['preset', 'grade', 'size', 'charted', 'seed', 'board', 'level', 'daily'];

// Some of a board file's signs mean things in an address, so a link has letters for them. A dash ends a row.
const FILE_SIGNS = `${SIGNS.map(({ sign }) => sign).join('')}/`;
const LINK_SIGNS = `${SIGNS.map(({ sign, linkSign = sign }) => linkSign).join('')}-`;

function translate(text: string, from: string, to: string): string {
  return [...text].map((sign) => to[from.indexOf(sign)] ?? sign).join('');
}

export async function setupOfLink(query: Query): Promise<CavesSetup> {
  const [board, level, daily] = [query.text('board'), query.number('level'), query.daily()];
  // A level or a daily has no use for the other parameters, so a bad one does not spoil its link.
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
  const rows = inFile("The link's board", () => parseRows(translate(board, LINK_SIGNS, FILE_SIGNS).split('/')));
  const setup = setupOfBoard({ rows, comments: [query.text('title') ?? ''] }, query.text('seed') ?? '');
  return query.flag('charted') ? { ...setup, board: revealed(rows), charted: true } : setup;
}

export function linkOf({ board, preset, charted, seed, title, level, daily, series, grade }: CavesSetup): string {
  if (level || daily) return hashOf('caves', { preset: series, level, daily });
  if (grade) return hashOf('caves', { preset: series, grade, seed });
  // The seed comes last, since a link that ends in a full stop loses it.
  if (!preset)
    return hashOf('caves', {
      board: translate(board.join('/'), FILE_SIGNS, LINK_SIGNS),
      charted: charted ? 1 : undefined,
      title,
      seed: seed ?? '',
    });
  const [size, usual] = [`${board.length}x${board[0]?.length}`, sizeOfPreset(preset)];
  return hashOf('caves', {
    preset: preset === 'classic' ? undefined : preset,
    size: size === `${usual.rows}x${usual.columns}` ? undefined : size,
    charted: charted ? 1 : undefined,
    seed,
  });
}

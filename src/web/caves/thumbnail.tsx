import type { JSX } from 'preact';
import { type BuiltInKind, TERRAIN } from '../../games/caves/rules/terrain.js';
import type { Level } from '../../puzzle/levels.js';
import { cavesDefinition } from './definition.js';

const INK = '#1c1410';
const DISC = 'm1.5 5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0';

/** Each is drawn from the corner of a cave of ten units. */
const SHAPES: Readonly<Record<BuiltInKind, readonly [path: string, fill: string] | undefined>> = {
  open: undefined,
  bedrock: ['h10v10h-10z', '#454d73'],
  pit: ['m1 3q0-2 2-2h4q2 0 2 2v4q0 2-2 2h-4q-2 0-2-2z', '#120d0c'],
  rock: ['m.8 8.5l.7-5 3-2.3 3.7 1.3 1 6z', '#a9713f'],
  boulder: [DISC, '#c3ccd8'],
  plate: ['m2 5.3a3 2.4 0 1 0 6 0 3 2.4 0 1 0-6 0', '#e0ad4c'],
  gate: ['m1 1h8v8h-8zm2.7 0v8m2.6-8v8', '#b9ad98'],
  teleport: [`${DISC}m2.5 0a1 1 0 1 0 2 0`, '#b583ff'],
  twin: ['m3 1.5h4l2 2v3l-2 2h-4l-2-2v-3z', '#54e3e6'],
  treasure: ['m1.2 8.5v-4q0-2.5 2.5-2.5h2.6q2.5 0 2.5 2.5v4zm0-3.5h7.6', '#ffcf5c'],
};

const PAWN = 'm2 9q0-3 1.6-3.6a2.4 2.4 0 1 1 2.8 0q1.6.6 1.6 3.6z';
const COATS: Readonly<Record<string, string>> = { A: 'var(--green)', M: 'var(--orange)', F: 'var(--blue)' };

/** A level's board in miniature. It is drawn from the observation, so it shows no hidden teleport. */
export function CavesThumbnail({ level, series }: Level): JSX.Element {
  const { board } = cavesDefinition.level(level, series).observe();
  const [width, height] = [10 * (board[0]?.length ?? 0), 10 * board.length];
  const caves = board.flatMap((signs, row) => [...signs].map((sign, column) => ({ sign, row, column })));
  const draw = (path: string, where: (cave: (typeof caves)[number]) => boolean): string =>
    caves.flatMap((cave) => (where(cave) ? `M${10 * cave.column} ${10 * cave.row}${path}` : [])).join('');
  const layers = [
    ...Object.entries(SHAPES).flatMap(([kind, shape]) =>
      shape ? [[TERRAIN[kind as BuiltInKind].sign, ...shape]] : [],
    ),
    ...Object.entries(COATS).map(([letter, coat]) => [letter, PAWN, coat]),
  ];
  return (
    <svg viewBox={`-2 -2 ${width + 4} ${height + 4}`} aria-hidden="true">
      <rect width={width} height={height} rx="1.5" style={{ fill: 'var(--thumbnail-floor)' }} />
      <path d={draw('h10v10h-10z', ({ row, column }) => (row + column) % 2 === 1)} opacity=".08" />
      {layers.map(([sign, path = '', fill]) => (
        <path
          key={sign}
          data-sign={sign}
          d={draw(path, (cave) => cave.sign === sign)}
          fill={fill}
          stroke={INK}
          stroke-width=".7"
        />
      ))}
    </svg>
  );
}

import type { JSX } from 'preact';
import { type Place, samePlace } from '../../../games/caves/rules/directions.js';
import type { CavesPicture, Scene } from '../../../workshop/scene.js';
import { Drawing, INK, oval } from '../../art/drawing.js';
import { CavesMiniature } from '../../caves/scene/index.js';
import { caveName, differing, type Facts, factsOf, type Picture } from './facts.js';
import styles from './scene.module.css';

/** A crop is the part of a board that is shown. Each list has the numbers of the rows or columns, in order. */
interface Crop {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

/** A crop has at least this many rows and columns, if the board has them. */
const LEAST_SIDE = 4;

const cavesOf = ({ terrain }: CavesPicture): Place[] =>
  terrain.flatMap((signs, row) => [...signs].map((_, column) => ({ row, column })));

/** A whole board would be too small to read. So this finds the part that holds the differences and every member. */
export function cropOf(scene: Scene): Crop {
  const { should, yours } = scene.at(-1) ?? {};
  if (should?.game !== 'caves' || !yours) return { rows: [], columns: [] };
  const differences = differing(factsOf(should), factsOf(yours));
  const members = scene
    .flatMap((step) => [step.should, step.yours])
    .flatMap((picture) => (picture.game === 'caves' ? picture.team.flatMap(({ at }) => at ?? []) : []));
  const places = [...members, ...cavesOf(should).filter((cave) => differences.has(caveName(cave)))];
  const span = (axis: keyof Place, size: number): number[] => {
    const numbers = places.length > 0 ? places.map((place) => place[axis]) : [0];
    const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
    const length = Math.min(size, Math.max(LEAST_SIDE, high - low + 1));
    const first = Math.max(0, Math.min(Math.ceil((low + high + 1 - length) / 2), size - length));
    return Array.from({ length }, (_, index) => first + index);
  };
  return { rows: span('row', should.terrain.length), columns: span('column', should.terrain[0]?.length ?? 0) };
}

const PAPER = 'var(--stone-97)';
const PERSON = `${oval(5, 3.3, 1.5)}M2.3 8.6Q2.3 5.2 5 5.2T7.7 8.6Z`;
const standsIn = ({ team }: CavesPicture, cave: Place): boolean => team.some(({ at }) => at && samePlace(at, cave));

/** A sign shows what a cave says about itself, where the game's own art would not show it. */
const SIGNS: readonly { words: string; art: JSX.Element; caves(picture: CavesPicture): Place[] }[] = [
  {
    words: 'says it is occupied',
    art: <path d={PERSON} fill={PAPER} fill-opacity=".8" stroke={INK} stroke-width=".45" stroke-dasharray=".9 .7" />,
    caves: (picture) => picture.occupied.filter((cave) => !standsIn(picture, cave)),
  },
  {
    words: 'says it is vacant',
    art: <path d={`${oval(2.4, 7.6, 1.8)}M1.2 8.8 3.6 6.4`} fill={PAPER} stroke={INK} stroke-width=".5" />,
    caves: ({ team, occupied }) =>
      team.flatMap(({ at }) => (at && !occupied.some((cave) => samePlace(cave, at)) ? at : [])),
  },
  {
    words: 'marked',
    art: <path d="M7 5.4V.9L9.6 2.1 7 3.3" fill="var(--gold-90)" stroke={INK} stroke-width=".45" />,
    caves: ({ marked }) => marked,
  },
];

/** Explains the signs that the pictures use. */
export function CavesKey({ pictures }: { pictures: readonly Picture[] }): JSX.Element | undefined {
  const used = SIGNS.filter(({ caves }) => pictures.some((each) => each.game === 'caves' && caves(each).length > 0));
  if (used.length === 0) return undefined;
  return (
    <p class={styles.key} aria-hidden="true">
      {used.map(({ words, art }) => (
        <span key={words}>
          <Drawing viewBox="0 0 10 10">{art}</Drawing> {words}
        </span>
      ))}
    </p>
  );
}

export function CavesSketch(props: { picture: CavesPicture; crop: Crop; differences: Facts }): JSX.Element {
  const { picture, crop, differences } = props;
  const { rows, columns } = crop;
  const [top = 0, left = 0] = [rows[0], columns[0]];
  const terrain = rows.map((row) => picture.terrain[row]?.slice(left, left + columns.length) ?? '');
  const team = picture.team.map(({ letter, at }, index) => {
    // Members who share a cave by mistake stand a little apart, so that each of them can be seen.
    const isSharing = picture.team.filter((other) => at && other.at && samePlace(at, other.at)).length > 1;
    const shift = isSharing ? 0.22 * (2 * index - picture.team.length + 1) : 0;
    return { letter, name: '', underfoot: null, at: at && { row: at.row - top, column: at.column - left + shift } };
  });
  const over = (caves: readonly Place[], art: JSX.Element): JSX.Element[] =>
    caves
      .filter(({ row, column }) => rows.includes(row) && columns.includes(column))
      .map(({ row, column }, index) => (
        <g key={index} transform={`translate(${10 * (column - left)} ${10 * (row - top)})`}>
          {art}
        </g>
      ));
  const ring = (
    <g fill="none">
      <rect x=".3" y=".3" width="9.4" height="9.4" rx="1.2" stroke={INK} stroke-width="1.1" />
      <rect x=".3" y=".3" width="9.4" height="9.4" rx="1.2" stroke="var(--ring)" stroke-width=".6" />
    </g>
  );
  const [width, height] = [10 * columns.length + 4, 10 * rows.length + 6];
  const digit = Math.min(4, 0.085 * Math.max(width, 34));
  return (
    <div class={styles.caves} style={{ aspectRatio: `${width} / ${height}`, '--columns': columns.length }}>
      <CavesMiniature view={{ status: 'playing', moves: 0, board: terrain, terrain, team }} />
      <Drawing viewBox={`-2 -4 ${width} ${height}`} font-size={digit} text-anchor="middle" fill="currentColor">
        {columns.map((column, index) => (
          <text key={`column ${column}`} x={10 * index + 5} y={height - 4 + digit}>
            {column}
          </text>
        ))}
        {rows.map((row, index) => (
          <text key={`row ${row}`} x={-2.6} y={10 * index + 6} text-anchor="end">
            {row}
          </text>
        ))}
        {over(
          cavesOf(picture).filter((cave) => differences.has(caveName(cave))),
          ring,
        )}
        {SIGNS.map(({ art, caves }) => over(caves(picture), art))}
      </Drawing>
    </div>
  );
}

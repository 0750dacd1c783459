import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { placesOf } from '../../../games/caves/rules/directions.js';
import type { CavesView } from '../../../games/caves/rules/game.js';
import { Drawing } from '../../art/drawing.js';
import { Rules } from '../board/rules.js';
import { MemberFigure } from '../team/members.js';
import { BoardGround } from '../terrain/ground.js';
import { TerrainPicture } from '../terrain/pictures.js';

/** Draws a board as one SVG element of any size, with no numbers and no motion. */
export function CavesMiniature({ view: { board, terrain, team } }: { view: CavesView }): JSX.Element {
  const [width, height] = [10 * (board[0]?.length ?? 0), 10 * board.length];
  const looseKinds = Object.entries(useContext(Rules).terrain).filter(([, { loose }]) => loose);
  return (
    <Drawing viewBox={`-2 -4 ${width + 4} ${height + 6}`}>
      <rect width={width} height={height} fill="var(--thumbnail-floor, var(--cave-floor))" />
      <svg width={width} height={height} overflow="visible" aria-hidden="true">
        <BoardGround terrain={terrain} board={board} />
      </svg>
      {looseKinds.flatMap(([kind, { sign }]) =>
        placesOf(board, sign).map(({ row, column }) => (
          <g key={`${row} ${column}`} transform={`translate(${10 * column} ${10 * row})`}>
            <TerrainPicture kind={kind} />
          </g>
        )),
      )}
      {team.map(
        ({ letter, at }) =>
          at && <MemberFigure key={letter} letter={letter} x={10 * at.column - 1.5} y={10 * at.row - 3} size={13} />,
      )}
    </Drawing>
  );
}

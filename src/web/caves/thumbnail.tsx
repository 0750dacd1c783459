import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { placesOf } from '../../games/caves/rules/directions.js';
import { TERRAIN } from '../../games/caves/rules/terrain.js';
import type { Level } from '../../puzzle/levels.js';
import { coatOf, rules } from './board/rules.js';
import { cavesDefinition } from './definition.js';
import { FIGURES } from './team/token.js';
import { Ground } from './terrain/ground.js';
import { Picture } from './terrain/pictures.js';

/** A level's board in miniature. It is drawn from the observation, so it shows no hidden teleport. */
export function CavesThumbnail({ level, series }: Level): JSX.Element {
  return useMemo(() => {
    const { board, terrain } = cavesDefinition.level(level, series).observe();
    const [width, height] = [10 * (board[0]?.length ?? 0), 10 * board.length];
    return (
      <svg class="terrain" viewBox={`-2 -4 ${width + 4} ${height + 6}`} aria-hidden="true">
        <rect width={width} height={height} fill="var(--thumbnail-floor)" />
        <svg width={width} height={height} overflow="visible" aria-hidden="true">
          <Ground terrain={terrain} board={board} />
        </svg>
        {placesOf(board, TERRAIN.boulder.sign).map(({ row, column }) => (
          <g key={`${row} ${column}`} transform={`translate(${10 * column} ${10 * row})`}>
            <Picture kind="boulder" />
          </g>
        ))}
        {Object.entries(FIGURES).flatMap(([letter, Figure]) =>
          placesOf(board, letter).map(({ row, column }) => (
            <g key={letter} class="token" style={coatOf(letter, rules)}>
              <svg
                x={10 * column - 1.5}
                y={10 * row - 3}
                width="13"
                height="13"
                viewBox="0 0 100 100"
                aria-hidden="true"
              >
                <Figure />
              </svg>
            </g>
          )),
        )}
      </svg>
    );
  }, [level, series]);
}

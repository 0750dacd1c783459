import { clsx } from 'clsx';
import { type Context, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { BuiltInKind, CaveKind } from '../../../games/caves/rules/cave.js';
import { isBuiltIn, type Sign } from '../../../games/caves/rules/terrain.js';
import { Drawing, INK } from '../../art/drawing.js';
import { Rules } from '../board/rules.js';
import { boulder, chestPicture, gate, plate, teleport, twin } from './fixtures.js';
import { Bedrock, Pit, Rock } from './landforms.js';
import { clusterOf } from './shapes.js';
import styles from './terrain.module.css';

/**
 * This context adds or replaces pictures of terrain, except for the floor, rock, pits and bedrock. A picture is SVG
 * elements in a square of ten units, and it inherits a dark outline. Its parent element has the attribute `data-active`
 * while the terrain is active, like an open gate, and `data-covered` while something stands on it.
 * A picture under a member's letter replaces that member's figure.
 */
export const OwnPictures: Context<Partial<Record<CaveKind, JSX.Element>>> = createContext({});

const ONE_CAVE = clusterOf([{ row: 0, column: 0 }]);

const PICTURES: Readonly<Record<BuiltInKind, JSX.Element | null>> = {
  open: null,
  rock: <Rock cluster={ONE_CAVE} />,
  pit: <Pit cluster={ONE_CAVE} />,
  bedrock: <Bedrock cluster={ONE_CAVE} />,
  treasure: chestPicture,
  teleport,
  plate,
  gate,
  boulder,
  twin,
};

/** Draws a mod's member or terrain in a square of ten units, as the mod's SVG or emoji, or else its character. */
export function ModPicture({ of: { picture, sign } }: { of: Sign }): JSX.Element {
  // The SVG text is not checked for scripts, because it comes from the mod, which may run any code anyway.
  if (picture?.trimStart().startsWith('<')) return <g dangerouslySetInnerHTML={{ __html: picture }} />;
  return (
    <text class={styles.modSign} x="5" y="5">
      {picture ?? sign}
    </text>
  );
}

export function TerrainPicture({ kind }: { kind: CaveKind }): JSX.Element | undefined {
  const terrain = useContext(Rules).terrain[kind];
  const own = useContext(OwnPictures)[kind];
  if (!own && !isBuiltIn(kind)) return terrain && <ModPicture of={terrain} />;
  return (
    <g stroke={INK} stroke-width=".3">
      {own ?? PICTURES[kind as BuiltInKind]}
    </g>
  );
}

/** Draws one cave's terrain as a drawing of its own, which fills a `Spot`. It has no floor under it. */
export function Tile({ kind, class: extra }: { kind: CaveKind; class?: string }): JSX.Element {
  return (
    <Drawing class={clsx(styles.terrain, styles.tile, extra)} viewBox="0 0 10 10">
      <TerrainPicture kind={kind} />
    </Drawing>
  );
}

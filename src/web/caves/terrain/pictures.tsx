import './terrain.css';
import './fixtures.css';
import { type Context, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { BuiltInKind, CaveKind } from '../../../games/caves/rules/cave.js';
import { isBuiltIn } from '../../../games/caves/rules/terrain.js';
import { Rules } from '../board/rules.js';
import { Bedrock } from './bedrock.js';
import { boulder } from './boulder.js';
import { chest } from './chest.js';
import { gate } from './gate.js';
import { ModPicture } from './mod-picture.js';
import { Pit } from './pit.js';
import { plate } from './plate.js';
import { Rock } from './rock.js';
import { massOf } from './shapes.js';
import { teleport } from './teleport.js';
import { twin } from './twin.js';

/**
 * SVG elements in a square of ten units, by kind of cave. They inherit the dark outline, which the class `plain` takes
 * off. An ancestor has the class `active` while the terrain has its second look, and `covered` while it bears anything.
 */
export type Pictures = Readonly<Partial<Record<CaveKind, JSX.Element>>>;

/** Pictures that take the place of a built-in one or a mod's. */
export const OwnPictures: Context<Pictures> = createContext({});

const ONE_CAVE = massOf([{ row: 0, column: 0 }]);

const PICTURES: Readonly<Record<BuiltInKind, JSX.Element | null>> = {
  open: null,
  rock: <Rock mass={ONE_CAVE} />,
  pit: <Pit mass={ONE_CAVE} />,
  bedrock: <Bedrock mass={ONE_CAVE} />,
  treasure: chest,
  teleport,
  plate,
  gate,
  boulder,
  twin,
};

/** One cave's worth of a terrain, for use inside an SVG. */
export function Picture({ kind }: { kind: CaveKind }): JSX.Element | undefined {
  const terrain = useContext(Rules).terrain[kind];
  const drawn = useContext(OwnPictures)[kind] ?? (isBuiltIn(kind) && PICTURES[kind]);
  if (drawn) return <g class="outlined">{drawn}</g>;
  return isBuiltIn(kind) ? undefined : terrain && <ModPicture of={terrain} />;
}

/** The same by itself, with no floor under it. */
export function Tile({ kind }: { kind: CaveKind }): JSX.Element {
  return (
    <svg class={`tile tile-${kind}`} viewBox="0 0 10 10" aria-hidden="true">
      <Picture kind={kind} />
    </svg>
  );
}

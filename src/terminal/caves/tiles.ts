import { isLetter, type Letter } from '../../games/caves/rules/team.js';
import { type CaveKind, kindOf } from '../../games/caves/rules/terrain.js';
import { colorful, unicode } from '../io/output.js';

/** A cell is about twice as tall as it is wide, so a square cave is two cells by one, or four by two. */
export type Scale = 1 | 2;

/** The small picture, then the two lines of the large one. */
type Picture = readonly [small: string, upper: string, lower: string];

interface Tile {
  readonly ascii: Picture;
  readonly unicode?: Picture;
  /** Ink and ground from the 256-colour palette. Both are set, so the board looks the same on any theme. */
  readonly colors: readonly [ink: number, ground: number];
  readonly bold?: boolean;
}

const TILES: Readonly<Record<CaveKind, Tile>> = {
  open: { ascii: ['. ', ' .  ', '    '], unicode: ['· ', ' ·  ', '    '], colors: [243, 237] },
  rock: { ascii: ['##', '####', '####'], unicode: ['▒▒', '▒▒▒▒', '▒▒▒▒'], colors: [180, 95] },
  pit: { ascii: ['()', '/""\\', '\\__/'], unicode: ['()', '╭──╮', '╰──╯'], colors: [167, 16] },
  teleport: { ascii: ['**', ' ** ', ' ** '], colors: [183, 54] },
  treasure: { ascii: ['$$', '$$$$', '$$$$'], unicode: ['$$', '╔$$╗', '╚══╝'], colors: [16, 220], bold: true },
};

const MEMBER_COLORS: Readonly<Record<Letter, number>> = { A: 114, M: 215, F: 75 };

function memberTile(letter: Letter, chosen: boolean): Tile {
  const style = { colors: [16, MEMBER_COLORS[letter]], bold: true } as const;
  if (!chosen) return { ...style, ascii: [`${letter} `, ` ${letter}  `, '    '] };
  return { ...style, ascii: [`${letter}<`, `[${letter} ]`, '[__]'], unicode: [`${letter}<`, `┏${letter}━┓`, '┗━━┛'] };
}

/** The lines of one cave. `shaded` makes a chequered floor, on which steps are easy to count. */
export function drawTile(sign: string, scale: Scale, { chosen = false, shaded = false } = {}): string[] {
  const tile = isLetter(sign) ? memberTile(sign, chosen) : TILES[kindOf(sign)];
  const [small, ...large] = (unicode && tile.unicode) || tile.ascii;
  const lines = scale === 1 ? [small] : large;
  if (!colorful) return lines;
  const [ink, ground] = tile.colors;
  const style = `\x1b[${tile.bold ? '1;' : ''}38;5;${ink};48;5;${tile === TILES.open && shaded ? ground - 1 : ground}m`;
  return lines.map((line) => `${style}${line}\x1b[0m`);
}

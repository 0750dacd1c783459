import type { Tone } from '../../core/text/paint.js';
import type { BuiltInKind } from '../../games/caves/rules/cave.js';
import type { Ruleset } from '../../games/caves/rules/ruleset.js';
import { isBuiltIn } from '../../games/caves/rules/terrain.js';
import { colorful, unicode } from '../io/output.js';

/** A cave is drawn 2 characters wide and 1 high at scale 1, and 4 by 2 at scale 2. Both look square in a terminal. */
export type Scale = 1 | 2;

type Picture = readonly [small: string, upper: string, lower: string];

interface Tile {
  readonly ascii: Picture;
  readonly unicode?: Picture;
  /** The text colour and the background (of 256 colours). Both are given, so the board looks alike in any theme. */
  readonly colors: readonly [ink: number, ground: number];
  readonly bold?: boolean;
  /** A terrain that changes its look, as a gate does when it opens, has a second tile. */
  readonly active?: Tile;
}

/** Each large picture contains the small one, which the legend shows. Gates and their plates share a colour. */
const TILES: Readonly<Record<BuiltInKind, Tile>> = {
  open: { ascii: ['. ', ' .  ', '    '], unicode: ['· ', ' ·  ', '    '], colors: [244, 237] },
  rock: { ascii: ['##', '####', '####'], unicode: ['▒▒', '▒▒▒▒', '▒▒▒▒'], colors: [180, 95] },
  pit: { ascii: ['()', '(  )', '(__)'], unicode: ['()', '╭()╮', '╰──╯'], colors: [203, 16], bold: true },
  teleport: { ascii: ['**', ' ** ', ' ** '], colors: [225, 55], bold: true },
  treasure: { ascii: ['$$', '$$$$', '$$$$'], unicode: ['$$', '╔$$╗', '╚══╝'], colors: [16, 220], bold: true },
  bedrock: { ascii: ['==', '====', '===='], unicode: ['██', '████', '████'], colors: [60, 234] },
  plate: { ascii: ['[]', '    ', '_[]_'], colors: [123, 30], bold: true },
  gate: {
    ascii: ['||', '||||', '||||'],
    unicode: ['╫╫', '╥╥╥╥', '╫╫╫╫'],
    colors: [123, 23],
    active: { ascii: ['::', ':  :', ':  :'], unicode: ['╎╎', '╥──╥', '╎  ╎'], colors: [123, 237] },
  },
  boulder: { ascii: ['@@', '/@@\\', '\\@@/'], unicode: ['@@', '╭@@╮', '╰@@╯'], colors: [16, 250], bold: true },
  twin: { ascii: ['{}', ' {} ', ' {} '], colors: [231, 26], bold: true },
};

const TONE_COLORS: Readonly<Record<Tone, number>> = {
  green: 114,
  orange: 215,
  blue: 75,
  purple: 177,
  gold: 220,
  good: 120,
  bad: 210,
  quiet: 248,
  title: 255,
};

const colorOf = (sign: string, rules: Ruleset): number => TONE_COLORS[rules.findSign(sign)?.tone ?? 'quiet'];

/** Returns a terrain's tile. A terrain from a mod has no picture, so its tile repeats the terrain's character. */
function terrainTile(sign: string, rules: Ruleset): Tile {
  const kind = rules.kindOf(sign);
  if (isBuiltIn(kind)) return TILES[kind];
  return { ascii: [sign.repeat(2), sign.repeat(4), sign.repeat(4)], colors: [colorOf(sign, rules), 235], bold: true };
}

function memberTile(letter: string, chosen: boolean, rules: Ruleset): Tile {
  const ascii: Picture = chosen ? [`${letter}<`, `>${letter}< `, '/|\\ '] : [`${letter} `, ` ${letter}  `, '/|\\ '];
  return { ascii, colors: [16, colorOf(letter, rules)], bold: true };
}

interface TileOptions {
  readonly chosen?: boolean;
  /** True for every second cave, as on a chessboard, so that steps are easy to count. */
  readonly shaded?: boolean;
  readonly active?: boolean;
  /** The character for the terrain in this cave, if a team member or a boulder covers it. */
  readonly under?: string;
  /** The step of a suggested plan that enters this cave. Its number is drawn on the tile. */
  readonly step?: { readonly number: number; readonly member: string };
}

/** Draws one cave, in one line of text or two. */
export function drawTile(sign: string, scale: Scale, rules: Ruleset, options: TileOptions = {}): string[] {
  const { chosen = false, shaded, active, under, step } = options;
  const usual = rules.isLetter(sign) ? memberTile(sign, chosen, rules) : terrainTile(sign, rules);
  const tile = (active && usual.active) || usual;
  const [small, upper, lower] = pictureOf(tile);
  const lines = scale === 1 ? [small] : [upper, lower];
  if (!under && !step) return lines.map((line) => colored(line, tile, shaded));
  const cells = lines.map((line) => [...line].map((character) => colored(character, tile, shaded)));
  const last = cells.at(-1) ?? [];
  // Draw the covered terrain in the tile's right column, so the player sees what a member or a boulder stands on.
  if (under && !(chosen && scale === 1)) {
    const ground = terrainTile(under, rules);
    for (const line of cells) line.splice(-1, 1, colored(pictureOf(ground)[0].slice(-1), ground));
  }
  if (step) last[0] = colored(String(step.number), memberTile(step.member, false, rules));
  return cells.map((line) => line.join(''));
}

function pictureOf(tile: Tile): Picture {
  return (unicode && tile.unicode) || tile.ascii;
}

function colored(text: string, tile: Tile, shaded = false): string {
  if (!colorful) return text;
  const [ink, ground] = tile.colors;
  return `\x1b[${tile.bold ? '1;' : ''}38;5;${ink};48;5;${tile === TILES.open && shaded ? ground - 1 : ground}m${text}\x1b[0m`;
}

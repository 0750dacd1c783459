import type { Tone } from '../../core/text/paint.js';
import type { Ruleset } from '../../games/caves/rules/ruleset.js';
import { type BuiltInKind, isBuiltIn } from '../../games/caves/rules/terrain.js';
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
  /** For a terrain with a second look. */
  readonly active?: Tile;
}

const TILES: Readonly<Record<BuiltInKind, Tile>> = {
  open: { ascii: ['. ', ' .  ', '    '], unicode: ['· ', ' ·  ', '    '], colors: [243, 237] },
  rock: { ascii: ['##', '####', '####'], unicode: ['▒▒', '▒▒▒▒', '▒▒▒▒'], colors: [180, 95] },
  pit: { ascii: ['()', '/""\\', '\\__/'], unicode: ['()', '╭──╮', '╰──╯'], colors: [167, 16] },
  teleport: { ascii: ['**', ' ** ', ' ** '], colors: [183, 54] },
  treasure: { ascii: ['$$', '$$$$', '$$$$'], unicode: ['$$', '╔$$╗', '╚══╝'], colors: [16, 220], bold: true },
  bedrock: { ascii: ['==', '====', '===='], unicode: ['██', '████', '████'], colors: [241, 234] },
  plate: { ascii: ['__', '    ', '[__]'], unicode: ['▁▁', '    ', '▗▄▄▖'], colors: [86, 237], bold: true },
  gate: {
    ascii: ['||', '||||', '||||'],
    unicode: ['╫╫', '╥╥╥╥', '║║║║'],
    colors: [86, 23],
    active: { ascii: ['::', ':  :', ':  :'], unicode: ['╎╎', '╥──╥', '║  ║'], colors: [86, 237] },
  },
  boulder: { ascii: ['@@', '/@@\\', '\\@@/'], unicode: ['@@', '▗██▖', '▝██▘'], colors: [223, 237] },
  twin: { ascii: ['{}', '.{}.', "'{}'"], unicode: ['{}', '╭{}╮', '╰{}╯'], colors: [231, 25], bold: true },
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

/** A mod's terrain is drawn with its sign. */
function terrainTile(sign: string, rules: Ruleset): Tile {
  const kind = rules.kindOf(sign);
  if (isBuiltIn(kind)) return TILES[kind];
  return { ascii: [sign.repeat(2), sign.repeat(4), sign.repeat(4)], colors: [colorOf(sign, rules), 235], bold: true };
}

function memberTile(letter: string, chosen: boolean, rules: Ruleset): Tile {
  const style = { colors: [16, colorOf(letter, rules)], bold: true } as const;
  if (!chosen) return { ...style, ascii: [`${letter} `, ` ${letter}  `, '    '] };
  return { ...style, ascii: [`${letter}<`, `[${letter} ]`, '[__]'], unicode: [`${letter}<`, `┏${letter}━┓`, '┗━━┛'] };
}

interface TileOptions {
  readonly chosen?: boolean;
  /** Makes a chequered floor, on which steps are easy to count. */
  readonly shaded?: boolean;
  readonly active?: boolean;
  /** The sign of the ground, if something covers it. */
  readonly under?: string;
  /** A step of a line of play that enters this cave. */
  readonly step?: { readonly number: number; readonly member: string };
}

/** The lines of one cave. */
export function drawTile(sign: string, scale: Scale, rules: Ruleset, options: TileOptions = {}): string[] {
  const { chosen = false, shaded, active, under, step } = options;
  const usual = rules.isLetter(sign) ? memberTile(sign, chosen, rules) : terrainTile(sign, rules);
  const tile = (active && usual.active) || usual;
  const [small, upper, lower] = pictureOf(tile);
  const lines = scale === 1 ? [small] : [upper, lower];
  // A plate, a gate or a twin matters most when it is covered, so it shows in a corner.
  if (under && !(chosen && scale === 1))
    lines.push(`${lines.pop()?.slice(0, -1)}${pictureOf(terrainTile(under, rules))[0].at(-1)}`);
  const painted = lines.map((line) => colored(line, tile, shaded));
  if (step) {
    const [number, last] = [colored(String(step.number), memberTile(step.member, false, rules)), lines.length - 1];
    painted[last] = number + colored(lines[last]?.slice(1) ?? '', tile, shaded);
  }
  return painted;
}

function pictureOf(tile: Tile): Picture {
  return (unicode && tile.unicode) || tile.ascii;
}

function colored(text: string, tile: Tile, shaded = false): string {
  if (!colorful) return text;
  const [ink, ground] = tile.colors;
  return `\x1b[${tile.bold ? '1;' : ''}38;5;${ink};48;5;${tile === TILES.open && shaded ? ground - 1 : ground}m${text}\x1b[0m`;
}

import { colorful, unicode } from '../io/output.js';

/** A cell is about twice as tall as it is wide, so a square cave is two cells by one, or four by two. */
export type Scale = 1 | 2;

interface Tile {
  readonly small: string;
  readonly large: readonly [string, string];
}

const ASCII: Readonly<Record<string, Tile>> = {
  '.': { small: '. ', large: [' .  ', '    '] },
  '#': { small: '##', large: ['####', '####'] },
  O: { small: '()', large: ['/""\\', '\\__/'] },
  '*': { small: '**', large: [' ** ', ' ** '] },
  $: { small: '$$', large: ['$$$$', '$$$$'] },
};

const UNICODE: Readonly<Record<string, Tile>> = {
  ...ASCII,
  '.': { small: '· ', large: [' ·  ', '    '] },
  '#': { small: '▒▒', large: ['▒▒▒▒', '▒▒▒▒'] },
  O: { small: '()', large: ['╭──╮', '╰──╯'] },
  $: { small: '$$', large: ['╔$$╗', '╚══╝'] },
};

/** Ink and ground from the 256-colour palette. Both are set, so the board looks the same on any theme. */
const COLORS: Readonly<Record<string, readonly [ink: number, ground: number]>> = {
  '.': [243, 237],
  '#': [180, 95],
  O: [167, 16],
  '*': [183, 54],
  $: [16, 220],
  A: [16, 114],
  M: [16, 215],
  F: [16, 75],
};

function memberTile(letter: string, chosen: boolean): Tile {
  if (!chosen) return { small: `${letter} `, large: [` ${letter}  `, '    '] };
  return { small: `${letter}<`, large: unicode ? [`┏${letter}━┓`, '┗━━┛'] : [`[${letter} ]`, '[__]'] };
}

/** The lines of one cave. `shaded` makes a chequered floor, on which steps are easy to count. */
export function drawTile(sign: string, scale: Scale, { chosen = false, shaded = false } = {}): string[] {
  const tile = (unicode ? UNICODE : ASCII)[sign] ?? memberTile(sign, chosen);
  const lines = scale === 1 ? [tile.small] : [...tile.large];
  const [ink, ground] = COLORS[sign] ?? [];
  if (!colorful || ground === undefined) return lines;
  const style = `\x1b[${/[AMF$]/.test(sign) ? '1;' : ''}38;5;${ink};48;5;${sign === '.' && shaded ? ground - 1 : ground}m`;
  return lines.map((line) => `${style}${line}\x1b[0m`);
}

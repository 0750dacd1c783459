import { type Refusal, refuse } from '../../../core/game.js';
import type { Tone } from '../../../core/text/paint.js';
import type { Cave } from './cave.js';
import type { Character, Ground } from './character.js';
import { bedrock, boulder, gate, plate, twin } from './deep-terrain.js';
import type { Direction } from './directions.js';
import type { CavesEvent } from './events.js';

/** How something on a board is written and named. */
export interface Sign {
  /** One character of a board file. */
  readonly sign: string;
  readonly name: string;
  /** Its colour in line mode. */
  readonly tone: Tone;
  /** Stands for the sign in a link, if the sign means something in an address or chat programs cut a link at it. */
  readonly linkSign?: string;
  /** A mod's picture, for the browser: an emoji, or SVG elements in a square of ten units. */
  readonly picture?: string;
  /** How many a board may have, if not any number. */
  readonly limit?: 'exactly one' | 'at most one';
}

/** A member's step into a cave: all that a terrain's rules have to work with. */
export interface Visit {
  readonly member: Character;
  readonly cave: Cave;
  readonly direction: Direction;
  readonly board: Ground;
  /** Every cave and every member of the board. */
  readonly caves: readonly Cave[];
  readonly members: readonly Character[];
  /** Does to the member what a teleport does. His class decides what that is. */
  teleport(): CavesEvent[];
}

/** A kind of cave. Its rules hold for every member whose class does not override them. */
export interface Terrain extends Sign {
  /** A few words for a legend. */
  readonly note?: string;
  /** What it does, in a sentence, for the help. */
  readonly rule: string;
  /** Whether it lies on the ground as a cave's `item`, instead of being the ground. Its rules come first. */
  readonly loose?: boolean;
  /** A second look and name, and when it has them. It is given the signs that the player sees, row after row. */
  readonly active?: { readonly name: string; when(board: string, terrain: string): boolean };
  /** What is wrong with a board file that has `count` of it, and that `hides` something or not. */
  check?(board: { readonly count: number; readonly hides: boolean }): string | undefined;
  /** Its sign while it still looks like an open cave, if it can be hidden. */
  readonly hidden?: Sign;
  /** Why the member can't enter, if he can't. It must change nothing. */
  objection?(visit: Visit): Refusal | undefined;
  /** What happens once he has stepped in. */
  arrive?(visit: Visit): readonly CavesEvent[] | undefined;
}

const open: Terrain = { sign: '.', name: 'open cave', rule: 'Anyone walks into an open cave.', tone: 'quiet' };

const rock: Terrain = {
  sign: '#',
  linkSign: 'r',
  name: 'rock',
  note: 'Miner clears',
  rule: 'Only the Miner enters rock, and clears it.',
  tone: 'title',
  objection: ({ member }) => refuse('rock', `Rock blocks the ${member.name}. Only the Miner can clear it.`),
};

const pit: Terrain = {
  sign: 'O',
  name: 'pit',
  note: 'Filler fills',
  rule: 'The Filler fills a pit. Anyone else is lost in it.',
  tone: 'bad',
  arrive({ member, cave }) {
    member.placeAt(undefined);
    return [{ type: 'fell', member: member.letter, at: cave.place, fatal: member.vital }];
  },
};

const teleport: Terrain = {
  sign: '*',
  linkSign: 't',
  name: 'teleport',
  note: 'helpers jump',
  rule: 'A teleport sends a helper to a random open cave. The Adventurer stays put.',
  tone: 'purple',
  hidden: { sign: '?', linkSign: 'h', name: 'hidden teleport', tone: 'purple' },
  arrive: (visit) => visit.teleport(),
};

const treasure: Terrain = {
  sign: '$',
  linkSign: 'x',
  name: 'treasure',
  rule: 'Bring the Adventurer to the treasure in as few moves as you can.',
  tone: 'gold',
  limit: 'exactly one',
  objection: () => refuse('treasure', 'Only the Adventurer may take the treasure.'),
};

/** Every built-in terrain. Board files, links, legends and the editor follow from this table. */
export const TERRAIN = { open, rock, pit, teleport, treasure, bedrock, plate, gate, boulder, twin };

export type BuiltInKind = keyof typeof TERRAIN;

/** What a cave holds, apart from people. A mod may add others. */
export type CaveKind = BuiltInKind | (string & {});

export function isBuiltIn(kind: CaveKind): kind is BuiltInKind {
  return Object.hasOwn(TERRAIN, kind);
}

const SHOWN_SIGNS: ReadonlyMap<string, string> = new Map(
  Object.values(TERRAIN).flatMap(({ hidden, sign }) => (hidden ? [[hidden.sign, sign]] : [])),
);

export function isHidden(sign: string): boolean {
  return SHOWN_SIGNS.has(sign);
}

/** The same board with nothing hidden. */
export function revealed(rows: readonly string[]): string[] {
  return rows.map((row) => [...row].map((sign) => SHOWN_SIGNS.get(sign) ?? sign).join(''));
}

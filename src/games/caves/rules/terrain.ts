// A terrain holds the rules and the wording for one kind of cave. The first five terrains make the classic game. The
// other five belong to Deep Caves, where the members need each other and stepping back can't reverse every move.

import { expected } from '../../../core/errors.js';
import { refuse } from '../../../core/game.js';
import type { Tone } from '../../../core/text/paint.js';
import { type BuiltInKind, type Cave, type CaveKind, SIGNS } from './cave.js';
import type { TerrainRules, Visit } from './character.js';

/** Describes how a terrain or a member is shown. `sign` is its character in a board file. */
export interface Sign {
  readonly sign: string;
  readonly name: string;
  /** The terminal draws the character in this colour. */
  readonly tone: Tone;
  /** A link to a board uses this letter instead of `sign`, if `sign` would break a web address. */
  readonly linkSign?: string;
  /** A mod may give a picture for the browser: an emoji, or SVG elements that fit a 10 by 10 square. */
  readonly picture?: string;
  /** Says how many of these a board may have. If it is missing, a board may have any number. */
  readonly limit?: 'exactly one' | 'at most one';
}

export interface Terrain extends Sign, TerrainRules {
  /** A few words that the board's legend shows beside the terrain's name, such as "Miner clears". */
  readonly note?: string;
  /** A sentence for the help text, which explains the terrain. */
  readonly rule: string;
  /** If this is true, the terrain lies on top of the ground, as a boulder does, and is stored in `cave.item`. */
  readonly loose?: boolean;
}

const open: Terrain = { sign: SIGNS.open, name: 'open cave', rule: 'Anyone walks into an open cave.', tone: 'quiet' };

const rock: Terrain = {
  sign: SIGNS.rock,
  linkSign: 'r',
  name: 'rock',
  note: 'Miner clears',
  rule: 'Only the Miner enters rock, and clears it.',
  tone: 'title',
  objection: ({ member }) => refuse('rock', `Rock blocks the ${member.name}. Only the Miner can clear it.`),
};

const pit: Terrain = {
  sign: SIGNS.pit,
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
  sign: SIGNS.teleport,
  linkSign: 't',
  name: 'teleport',
  note: 'helpers jump',
  rule: 'A teleport sends a helper to a random open cave. The Adventurer stays put.',
  tone: 'purple',
  arrive: (visit) => visit.teleport(),
};

const treasure: Terrain = {
  sign: SIGNS.treasure,
  linkSign: 'x',
  name: 'treasure',
  rule: 'Bring the Adventurer to the treasure in as few moves as you can.',
  tone: 'gold',
  limit: 'exactly one',
  objection: () => refuse('treasure', 'Only the Adventurer may take the treasure.'),
};

const bedrock: Terrain = {
  sign: SIGNS.bedrock,
  linkSign: 'b',
  name: 'bedrock',
  note: 'nobody digs',
  rule: 'Nothing enters bedrock, not even the Miner.',
  tone: 'quiet',
  objection: () => refuse('bedrock', 'That is bedrock. Not even the Miner can dig it.'),
};

const plate: Terrain = {
  sign: SIGNS.plate,
  linkSign: 'p',
  name: 'plate',
  note: 'opens gates',
  rule: 'A plate opens the gates while a boulder or a member is on it.',
  tone: 'green',
  arrive: ({ member, cave }) => [{ type: 'pressed', member: member.letter, at: cave.place }],
};

const gate: Terrain = {
  sign: SIGNS.gate,
  linkSign: 'g',
  name: 'gate',
  note: 'needs a plate',
  rule: 'To enter a gate, someone or something else must be on a plate. Anyone may stay in a gate, or leave it.',
  tone: 'green',
  objection({ member, caves }) {
    const weighted = (cave: Cave): boolean => cave.item !== undefined || (cave.occupied && cave.occupant !== member);
    if (caves.some((cave) => cave.kind === 'plate' && weighted(cave))) return undefined;
    return refuse('gate-shut', 'The gate opens only while a boulder or another member is on a plate.');
  },
};

const boulder: Terrain = {
  sign: SIGNS.boulder,
  linkSign: 's',
  name: 'boulder',
  note: 'anyone pushes',
  rule: 'Anyone pushes a boulder: onto empty floor, onto a plate, or into a pit, which it fills.',
  tone: 'orange',
  loose: true,
  objection({ board, cave, direction }) {
    const ahead = board.neighbour(cave, direction);
    if (ahead && !ahead.occupied && !ahead.item && ['open', 'plate', 'pit'].includes(ahead.kind)) return undefined;
    return refuse('boulder-stuck', 'The boulder moves only onto empty floor, onto a plate, or into a pit.');
  },
  arrive({ board, cave, direction, member }) {
    const ahead = expected(board.neighbour(cave, direction));
    const onto = ahead.kind;
    cave.item = undefined;
    if (onto === 'pit') ahead.kind = 'open';
    else ahead.item = 'boulder';
    return [{ type: 'pushed', member: member.letter, at: cave.place, to: ahead.place, onto }];
  },
};

const twin: Terrain = {
  sign: SIGNS.twin,
  name: 'twin teleport',
  note: 'helpers swap',
  rule: 'A helper who steps onto a twin teleport lands on the other, and changes places with anyone there.',
  tone: 'blue',
  objection(visit) {
    if (visit.member.vital || otherTwin(visit).occupant !== visit.member) return undefined;
    return refuse('twin', `The ${visit.member.name} can't step straight from one twin to the other.`);
  },
  arrive(visit) {
    const { member, cave, members } = visit;
    if (member.vital) return [];
    const far = otherTwin(visit);
    const partner = members.find(({ location }) => location === far);
    partner?.placeAt(undefined);
    member.placeAt(far);
    partner?.placeAt(cave);
    return [{ type: 'jumped', member: member.letter, at: cave.place, to: far.place, swapped: partner?.letter ?? null }];
  },
};

function otherTwin({ cave, caves }: Visit): Cave {
  return expected(caves.find((other) => other.kind === 'twin' && other !== cave));
}

/** All the built-in terrains. Board files, links, legends and the editor read this table. */
export const TERRAIN = { open, rock, pit, teleport, treasure, bedrock, plate, gate, boulder, twin } satisfies Record<
  BuiltInKind,
  Terrain
>;

/** In a board file, `?` is a teleport that the player has not discovered yet. */
export const HIDDEN_TELEPORT: Sign = { sign: '?', linkSign: 'h', name: 'hidden teleport', tone: 'purple' };

export function isBuiltIn(kind: CaveKind): kind is BuiltInKind {
  return Object.hasOwn(TERRAIN, kind);
}

export function isHidden(sign: string): boolean {
  return sign === HIDDEN_TELEPORT.sign;
}

export function hasHiddenTeleport(rows: readonly string[]): boolean {
  return rows.some((row) => row.includes(HIDDEN_TELEPORT.sign));
}

export function revealed(rows: readonly string[]): string[] {
  return rows.map((row) => row.replaceAll(HIDDEN_TELEPORT.sign, teleport.sign));
}

/** Gates are open while something covers a pressure plate. Each argument is a view's grid, joined as one string. */
export function areGatesOpen(board: string, terrain: string): boolean {
  return [...terrain].some((sign, cave) => sign === plate.sign && board[cave] !== sign);
}

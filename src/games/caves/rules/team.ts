import type { Tone } from '../../../core/text/paint.js';
import { Adventurer } from './adventurer.js';
import { Cave } from './cave.js';
import type { Character, Ground } from './character.js';
import { Filler, Miner } from './helpers.js';
import type { Sign } from './terrain.js';

/** A class whose instances can stand on a board. */
export type Role = new (board: Ground, cave: Cave) => Character;

/** A place in the team, and the class that fills it. */
export interface TeamPlace extends Sign {
  readonly role: Role;
  readonly rule?: string;
}

/** A member on a board of one cave, to be asked about himself. */
function sampleOf(role: Role): Character {
  const cave = new Cave(0, 0);
  return new role(
    { status: 'playing', neighbour: () => undefined, drawLanding: () => cave, caves: [cave], members: [] },
    cave,
  );
}

/** A member's name and letter are his class's to say. */
export function placeFor(role: Role, tone: Tone): TeamPlace {
  const { letter, name, vital, rule, picture } = sampleOf(role);
  return { sign: letter, name, tone, role, rule, picture, limit: vital ? 'exactly one' : 'at most one' };
}

export const TEAM = { A: placeFor(Adventurer, 'green'), M: placeFor(Miner, 'orange'), F: placeFor(Filler, 'blue') };

export type UsualLetter = keyof typeof TEAM;

/** The letter that stands for a member on a board and in a move. A mod may add others. */
export type Letter = 'A' | 'M' | 'F' | (string & {});

export const LETTERS = Object.keys(TEAM) as readonly UsualLetter[];

export function isUsualLetter(sign: string): sign is UsualLetter {
  return Object.hasOwn(TEAM, sign);
}

import type { Tone } from '../../../core/text/paint.js';
import { Cave } from './cave.js';
import type { Character, Ground } from './character.js';
import { Adventurer, Filler, Miner } from './members.js';
import type { Sign } from './terrain.js';

/** A role is a class of `Character` whose instances can stand on a board. */
export type Role = new (board: Ground, cave: Cave) => Character;

export interface TeamPlace extends Sign {
  readonly role: Role;
  readonly rule?: string;
}

/** Only an instance knows its name and letter, so this function makes a sample member on a board of one cave. */
export function placeFor(role: Role, tone: Tone): TeamPlace {
  const cave = new Cave(0, 0);
  const ground: Ground = {
    status: 'playing',
    caves: [cave],
    members: [],
    neighbour: () => undefined,
    drawLanding: () => cave,
    rulesFor: () => ({}),
  };
  const { letter, name, vital, rule, picture } = new role(ground, cave);
  return { sign: letter, name, tone, role, rule, picture, limit: vital ? 'exactly one' : 'at most one' };
}

export const TEAM = { A: placeFor(Adventurer, 'green'), M: placeFor(Miner, 'orange'), F: placeFor(Filler, 'blue') };

export type UsualLetter = keyof typeof TEAM;

/** A letter stands for a member on a board and in a move. A mod may add letters. */
export type Letter = 'A' | 'M' | 'F' | (string & {});

export function isUsualLetter(sign: string): sign is UsualLetter {
  return Object.hasOwn(TEAM, sign);
}

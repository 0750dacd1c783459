import type { Tone } from '../../../core/text/paint.js';
import { Cave } from './cave.js';
import type { Character, Ground } from './character.js';
import { Adventurer, Filler, Miner } from './members.js';
import type { Sign } from './terrain.js';

/** A role is a subclass of `Character`, such as `Miner`. A board uses it to create a member. */
export type Role = new (board: Ground, cave: Cave) => Character;

export interface TeamPlace extends Sign {
  readonly role: Role;
  readonly rule?: string;
}

/** Describes a member class. The name and the letter are instance fields, so this creates a sample member. */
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

/** The letter that shows a member on a board and in a move: Adventurer, Miner or Filler. A mod may add letters. */
export type Letter = 'A' | 'M' | 'F' | (string & {});

export function isUsualLetter(sign: string): sign is UsualLetter {
  return Object.hasOwn(TEAM, sign);
}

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
}

/** A member's name and letter are his class's to say, so one is made, on a board of one cave, and asked. */
function member(role: Role, tone: Tone): TeamPlace {
  const cave = new Cave(0, 0);
  const { letter, name, vital } = new role(
    { status: 'playing', neighbour: () => undefined, drawLanding: () => cave },
    cave,
  );
  return { sign: letter, name, tone, role, limit: vital ? 'exactly one' : 'at most one' };
}

export const TEAM = { A: member(Adventurer, 'green'), M: member(Miner, 'orange'), F: member(Filler, 'blue') };

/** The letter that stands for a member on a board and in a move. */
export type Letter = keyof typeof TEAM;

export const LETTERS = Object.keys(TEAM) as readonly Letter[];

export function isLetter(sign: string): sign is Letter {
  return Object.hasOwn(TEAM, sign);
}

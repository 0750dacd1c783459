// This file defines the special caves of a floor, such as chests. rules/stages.ts says how they affect the knights.

import { type Refusal, refuse } from '../../core/game.js';
import type { Cave } from '../../games/caves/rules/cave.js';
import { Adventurer } from '../../games/caves/rules/members.js';
import type { ModTerrain } from '../../games/caves/rules/mod.js';
import { Ruleset } from '../../games/caves/rules/ruleset.js';
import { TERRAIN, type Terrain } from '../../games/caves/rules/terrain.js';
import { FLASK_OIL, SPRING_HEALS } from '../model/constants.js';

/** These map characters mark the lairs of monsters, weakest first. Winning the lairs gives 1, 2 and 3 XP. */
export const LAIR_SIGNS = ['X', 'Y', 'Z'];

/** Makes a type of cave that only the Adventurer may enter. The cave becomes empty when she enters. */
function hers(name: string, text: string, details: ModTerrain): ModTerrain {
  return {
    ...details,
    name,
    objection: ({ member }) => (member.vital ? undefined : refuse('hers', `Only the Adventurer enters the ${name}.`)),
    arrive({ member, cave }) {
      cave.kind = 'open';
      return [{ type: 'acted', member: member.letter, text }];
    },
  };
}

const lair = (sign: string, size: string, xp: number): ModTerrain =>
  hers(`${size} lair`, 'enters the lair', { sign, tone: 'orange', note: `${xp} XP`, rule: `A battle, for ${xp} XP.` });

export const flask: ModTerrain = {
  sign: '!',
  tone: 'gold',
  note: `${FLASK_OIL} oil`,
  rule: `${FLASK_OIL} oil, whoever takes it.`,
  arrive: ({ cave }) => {
    cave.kind = 'open';
    return [];
  },
};

export const chest = hers('chest', 'opens the chest', {
  sign: 'C',
  tone: 'purple',
  note: 'a fortune',
  rule: 'Fortunes: give one to a knight, in place of any that he has.',
});

export const spring = hers('spring', 'finds the spring', {
  sign: '~',
  tone: 'blue',
  note: `heals ${100 * SPRING_HEALS}%`,
  rule: `Every knight heals ${100 * SPRING_HEALS}%, the fallen included.`,
});

export const stair: Terrain = {
  ...TERRAIN.treasure,
  name: 'stair',
  note: 'ends the floor',
  rule: 'The floor ends, and a miner gives you oil.',
  objection: () => refuse('hers', 'Only the Adventurer takes the stair.'),
};

/** Only the Adventurer may enter the caves with these map characters. */
export const HERS: readonly string[] = [...LAIR_SIGNS, chest.sign, spring.sign, stair.sign];

/** This Adventurer refuses to step into a pit, because the knights walk behind her. */
class Leader extends Adventurer {
  protected override objection(cave: Cave): Refusal | undefined {
    return cave.kind === 'pit'
      ? refuse('pit', 'She will not lead the knights into a pit. The Filler fills it.')
      : super.objection(cave);
  }
}

export const FLOOR_RULES: Ruleset = new Ruleset(
  {
    name: 'expedition',
    cast: { A: Leader },
    terrain: {
      smallLair: lair('X', 'small', 1),
      middlingLair: lair('Y', 'middling', 2),
      greatLair: lair('Z', 'great', 3),
      flask,
      chest,
      spring,
    },
  },
  { treasure: stair },
);

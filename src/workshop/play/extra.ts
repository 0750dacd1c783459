// The real screens of Caves ask a `Ruleset` what each sign means. This file makes one for a student's own game, from the
// plain data in its view. That ruleset only names and draws things: the student's classes still decide every move.

import * as v from 'valibot';
import { shownText, whole } from '../../core/schema.js';
import { capitalize } from '../../core/text/format.js';
import { Character } from '../../games/caves/rules/character.js';
import type { CavesView } from '../../games/caves/rules/game.js';
import type { ModTerrain } from '../../games/caves/rules/mod.js';
import { Ruleset, STANDARD } from '../../games/caves/rules/ruleset.js';
import type { Role } from '../../games/caves/rules/team.js';
import { RULES } from '../../games/caves/text/wording.js';
import type { PuzzleView } from '../../puzzle/definition.js';
import { type ExtraView, MOST_LETTERS, OWN_LETTER, OWN_SIGN, PICTURE } from '../extra.js';

const TONES = ['orange', 'blue', 'gold', 'green', 'purple'] as const;

const sentence = shownText(MOST_LETTERS.sentence);
const invention = (signs: RegExp) => ({
  sign: v.pipe(v.string(), v.regex(signs)),
  name: v.pipe(shownText(MOST_LETTERS.name), v.regex(/\S/)),
  picture: v.pipe(v.string(), v.regex(PICTURE)),
});

export const extraSchema: v.GenericSchema<ExtraView> = v.pipe(
  v.object({
    title: sentence,
    goal: sentence,
    board: whole(1),
    boards: whole(1),
    members: v.array(v.object({ ...invention(OWN_LETTER), does: sentence, isMonster: v.boolean() })),
    caves: v.array(v.object(invention(OWN_SIGN))),
  }),
  v.check(
    ({ members, caves }) =>
      new Set([...members, ...caves].map(({ sign }) => sign)).size === members.length + caves.length,
    'A sign is used twice.',
  ),
);

/** Returns undefined for a view of the plain game. */
export function extraOf(view: PuzzleView): ExtraView | undefined {
  return (view as { extra?: ExtraView }).extra;
}

let latest = { key: '', rules: STANDARD };

/** The same ruleset is returned while the inventions stay the same, so a screen need not draw everything again. */
export function rulesOf(view: PuzzleView): Ruleset {
  const extra = extraOf(view);
  if (!extra) return STANDARD;
  const { members, caves } = extra;
  const key = JSON.stringify([members, caves]);
  if (key !== latest.key) {
    const cast = Object.fromEntries(members.map((member) => [member.sign, roleOf(member)]));
    const terrain = Object.fromEntries(caves.map((cave, index) => [`own ${cave.sign}`, terrainOf(cave, index)]));
    latest = { key, rules: new Ruleset({ cast, terrain }) };
  }
  return latest.rules;
}

function roleOf({ sign, name, picture }: ExtraView['members'][number]): Role {
  return class extends Character {
    readonly letter = sign;
    readonly name = name;
    override readonly picture = picture;
  };
}

/** Nobody out here knows what the cave does. Its event makes a planned walk go around it, unless the walk ends there. */
function terrainOf(cave: ExtraView['caves'][number], index: number): ModTerrain {
  const tone = TONES[index % TONES.length];
  return { ...cave, tone, arrive: ({ member }) => [{ type: 'acted', member: member.letter, text: '' }] };
}

/** Lists the letters of the members whom the player moves. */
export function playersOf(view: PuzzleView): string[] {
  const monsters = extraOf(view)?.members.filter(({ isMonster }) => isMonster) ?? [];
  return rulesOf(view).letters.filter((letter) => monsters.every(({ sign }) => sign !== letter));
}

/** Explains each of the student's members who is on this board. */
export function castOfExtra(view: CavesView): string[] {
  const present = extraOf(view)?.members.filter(({ sign }) => view.team.some(({ letter }) => letter === sign)) ?? [];
  return present.map(({ sign, name, does, isMonster }) => {
    const part = isMonster ? 'is a monster' : 'joins the team';
    return `The ${name} (${sign}) ${part}: ${does.replace(/\.$/, '')}.`;
  });
}

/** Explains a game of Caves, with any inventions in it. The first sentence is the goal. */
export function rulesOfExtra(view: CavesView): string[] {
  const { goal = '', caves = [] } = extraOf(view) ?? {};
  const signs = caves.map(({ sign, name }) => `${capitalize(name)} is ${sign} on the board.`);
  return [goal, ...RULES, ...castOfExtra(view), signs.join(' ')].filter(Boolean);
}

// The real screens of Caves ask a `Ruleset` what each sign means. This file makes one for a student's game, from the
// plain data in its view. That ruleset only names and draws things: the student's classes still decide every move.

import * as v from 'valibot';
import { shownText, whole } from '../../core/schema.js';
import { capitalize } from '../../core/text/format.js';
import { Character } from '../../games/caves/rules/character.js';
import type { CavesEvent } from '../../games/caves/rules/events.js';
import type { CavesView } from '../../games/caves/rules/game.js';
import type { CavesMod, ModTerrain } from '../../games/caves/rules/mod.js';
import { Ruleset } from '../../games/caves/rules/ruleset.js';
import type { Role } from '../../games/caves/rules/team.js';
import { RULES } from '../../games/caves/text/wording.js';
import type { PuzzleView } from '../../puzzle/definition.js';
import { type ExtraView, MOST_LETTERS, mentionOf, type Naming, OWN_LETTER, OWN_SIGN, PICTURE } from '../extra.js';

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

/** These rules count rows and columns as the student's code does, and use the names that his members give. */
class StudentRules extends Ruleset {
  override readonly firstNumber = 0;

  constructor(
    private readonly names: readonly Naming[],
    inventions?: CavesMod,
  ) {
    super(inventions);
  }

  override nameOf(sign: string): string {
    return this.names.find(({ letter }) => letter === sign)?.name ?? super.nameOf(sign);
  }

  override mention(sign: string): string {
    return mentionOf(this.names.find(({ letter }) => letter === sign) ?? { name: this.nameOf(sign) });
  }
}

export const PLAIN_RULES: Ruleset = new StudentRules([]);

let latest = { key: '', rules: PLAIN_RULES };

/** A view of Tunnel has no team. */
const teamOf = (view: PuzzleView): readonly Naming[] => (view as Partial<CavesView>).team ?? [];

/** The same ruleset is returned while the team and the inventions stay the same, so a screen need not draw all again. */
export function rulesOf(view: PuzzleView): Ruleset {
  const extra = extraOf(view);
  const names = teamOf(view).map(({ letter, name, isNamed }) => ({ letter, name, isNamed }));
  const key = JSON.stringify([names, extra?.members, extra?.caves]);
  if (key !== latest.key) latest = { key, rules: new StudentRules(names, extra && modOf(extra)) };
  return latest.rules;
}

function modOf({ members, caves }: ExtraView): CavesMod {
  return {
    cast: Object.fromEntries(members.map((member) => [member.sign, roleOf(member)])),
    terrain: Object.fromEntries(caves.map((cave, index) => [`own ${cave.sign}`, terrainOf(cave, index)])),
  };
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

/** Lists the letters of the members on this board whom the player moves. */
export function playersOf(view: PuzzleView): string[] {
  const monsters = extraOf(view)?.members.filter(({ isMonster }) => isMonster) ?? [];
  return teamOf(view)
    .map(({ letter }) => letter)
    .filter((letter) => monsters.every(({ sign }) => sign !== letter));
}

/** The student's `afterMove` may say a sentence, which belongs to no member. */
export const isSentence = (event: CavesEvent): event is CavesEvent & { type: 'acted' } => event.member === '';

/** Joins the sentences that the student's `afterMove` said. */
export function saidIn(events: readonly CavesEvent[]): string {
  return events
    .filter(isSentence)
    .map(({ text }) => text)
    .join(' ');
}

/** Explains each of the student's members who is on this board. */
export function castOfExtra(view: CavesView): string[] {
  const present = extraOf(view)?.members.filter(({ sign }) => view.team.some(({ letter }) => letter === sign)) ?? [];
  return present.map(({ sign, does, isMonster }) => {
    const part = isMonster ? 'is a monster' : 'joins the team';
    return `${capitalize(rulesOf(view).mention(sign))} (${sign}) ${part}: ${does.replace(/\.$/, '')}.`;
  });
}

/** Explains a game of Caves, with any inventions in it. The first sentence is the goal. */
export function rulesOfExtra(view: CavesView): string[] {
  const { goal = '', caves = [] } = extraOf(view) ?? {};
  const signs = caves.map(({ sign, name }) => `${capitalize(name)} is ${sign} on the board.`);
  return [goal, ...RULES, ...castOfExtra(view), signs.join(' ')].filter(Boolean);
}

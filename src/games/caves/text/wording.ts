// This file writes the text of Caves for the terminal and the browser: its rules, boards, and what each move did.

import { capitalize, count, list, printable } from '../../../core/text/format.js';
import { givenTitle } from '../../../puzzle/definition.js';
import { beside, DIRECTION_NAMES, DIRECTIONS, type Place, placesOf } from '../rules/directions.js';
import { type CavesEvent, WORK } from '../rules/events.js';
import type { CavesView, MemberView } from '../rules/game.js';
import type { CavesMod } from '../rules/mod.js';
import { type CavesMove, directionOf, letterOf } from '../rules/moves.js';
import { Ruleset } from '../rules/ruleset.js';
import type { CavesSetup } from '../rules/setup.js';
import { isUsualLetter, TEAM } from '../rules/team.js';
import { areGatesOpen, TERRAIN, type Terrain } from '../rules/terrain.js';

type Grid = Pick<CavesView, 'board' | 'terrain'>;

const MOST_CAVES_TOLD = 49;
/** A mod's terrain may cover half the board, so its caves are listed only if there are at most this many. */
const MOST_PLACES_TOLD = 4;
const USUAL_TERRAIN = [TERRAIN.rock, TERRAIN.pit, TERRAIN.teleport, TERRAIN.treasure];

/** A terrain is unusual if the classic game does not have it, so that `RULES` does not explain it. */
export function isUnusual(terrain: Terrain): boolean {
  return terrain !== TERRAIN.open && !USUAL_TERRAIN.includes(terrain);
}

/** Lists the legend's terrains: the visible ones, or all four classic ones on a classic board, which may hide some. */
export function legendOf({ board, terrain }: Grid, rules: Ruleset): readonly Terrain[] {
  const signs = [...board, ...terrain].join('');
  const present = Object.values(rules.terrain).filter((each) => each !== TERRAIN.open && signs.includes(each.sign));
  return present.some(isUnusual) ? present : USUAL_TERRAIN;
}

export function rulesForView(view: CavesView, rules: Ruleset): readonly string[] {
  const legend = legendOf(view, rules);
  const ofTerrain = legend === USUAL_TERRAIN ? RULES : [...new Set([TERRAIN.treasure, ...legend])].map(ruleOf);
  return [...ofTerrain, ...castOf(rules, view).map(({ text }) => text)];
}

/** Returns a terrain's help text. A mod's rule may not name its terrain, so the name and character come first. */
export function ruleOf(terrain: Terrain): string {
  const { rule, name, sign } = terrain;
  return Object.values(TERRAIN).includes(terrain) ? rule : `${capitalize(name)} (${sign})${rule ? `: ${rule}` : '.'}`;
}

/** Returns a help sentence for each member that a mod adds or changes. With `view`, only for those on its board. */
export function castOf({ team }: Ruleset, view?: CavesView): { letter: string; text: string }[] {
  return team.flatMap(({ sign: letter, name, role, rule = '' }) => {
    const usual = isUsualLetter(letter) ? TEAM[letter] : undefined;
    const place = usual ? `takes the ${usual.name}'s place` : 'joins the team';
    const text = `${name === usual?.name ? '' : `The ${name} (${letter}) ${place}.`} ${rule}`.trim();
    const absent = view?.team.every((member) => member.letter !== letter);
    return role === usual?.role || absent || !text ? [] : { letter, text };
  });
}

/** Returns true if `each` is the gate terrain and the gates are open. An open gate is drawn differently. */
export function isActive({ board, terrain }: Grid, each: Terrain): boolean {
  return each === TERRAIN.gate && areGatesOpen(board.join(''), terrain.join(''));
}

/** Says what is in a cave, as in "boulder on a plate". Returns `undefined` outside the board. */
export function describeCave(view: Grid, { row, column }: Place, rules: Ruleset): string | undefined {
  const [top, ground] = [view.board[row]?.[column], view.terrain[row]?.[column]];
  if (top === undefined) return undefined;
  const [name, terrain] = [rules.nameOf(top), rules.terrainOf(ground)];
  if (top === ground) return isActive(view, terrain) ? `open ${name}` : name;
  return isUnusual(terrain) ? `${name} ${onTerrain(terrain)}` : name;
}

/** Writes words such as "on a plate". A mod's terrain gets "the", which suits both "the ledge" and "the ice". */
function onTerrain(terrain: Terrain): string {
  const article = Object.values(TERRAIN).includes(terrain) ? 'a' : 'the';
  return `${terrain === TERRAIN.gate ? 'in' : 'on'} ${article} ${terrain.name}`;
}

/** Says where boulders, plates, gates and other unusual terrains are, for a player who uses a screen reader. */
export function describeMachinery(view: CavesView, rules: Ruleset): string[] {
  const shown = legendOf(view, rules).filter((terrain) => isUnusual(terrain) && terrain !== TERRAIN.bedrock);
  return shown.flatMap((terrain) => {
    const places = placesOf(terrain.loose ? view.board : view.terrain, terrain.sign).map((place) =>
      rules.placeName(place),
    );
    const name = isActive(view, terrain) ? `open ${terrain.name}` : terrain.name;
    const builtIn = Object.values(TERRAIN).includes(terrain);
    if (!builtIn && places.length > MOST_PLACES_TOLD) return [];
    const plural = builtIn && places.length > 1;
    return `${capitalize(name)}${plural ? 's' : ''}: ${places.join('; ')}.`;
  });
}

/** Describes every row for a screen reader. Returns an empty list if the board is too large to listen to. */
export function describeRows(view: CavesView, rules: Ruleset): string[] {
  if (view.board.join('').length > MOST_CAVES_TOLD) return [];
  return view.board.map((signs, row) => {
    const caves = [...signs].map((_, column) => describeCave(view, { row, column }, rules));
    return `Row ${row + rules.firstNumber}: ${caves.join(', ')}.`;
  });
}

/** Describes a position in words, for a player who can't see the picture. */
export function describeView(view: CavesView, mod?: CavesMod): string {
  const rules = Ruleset.of(mod);
  return [
    ...view.team.map(({ letter }) => describeSurroundings(view, letter, rules)),
    ...describeMachinery(view, rules),
    ...describeRows(view, rules),
  ].join('\n');
}

export const RULES: readonly string[] = [
  'Bring the Adventurer to the treasure in as few moves as you can.',
  'The Miner clears rock and the Filler fills pits. Anyone else is lost in a pit.',
  'Teleports look like open caves until someone steps in. The Adventurer marks',
  'them and stays put; a helper is sent to a random open cave.',
];

export function titleOf(setup: CavesSetup): string {
  return `${puzzleName(setup)}${setup.mod ? `, with the mod ${setup.mod}` : ''}`;
}

function puzzleName(setup: CavesSetup): string {
  const { board, preset, charted, seed, grade } = setup;
  const title = givenTitle(setup);
  if (title) return grade ? `${title}, grade ${grade}` : title;
  if (grade) return `Deep, grade ${grade}, seed ${printable(seed ?? '')}`;
  const size = `${board.length}x${board[0]?.length}`;
  if (!preset) return `Custom board ${size}`;
  return `${capitalize(preset)} ${size}${charted ? ', charted' : ''}, seed ${printable(seed ?? '')}`;
}

export function standsOn(underfoot: string | null | undefined, rules: Ruleset): Terrain | undefined {
  const terrain = rules.terrainOf(underfoot ?? undefined);
  return terrain === TERRAIN.open || terrain.limit ? undefined : terrain;
}

/** Says where a member is, as in "row 1, column 2, on a teleport". Returns `undefined` if not on the board. */
export function describePlace(member: MemberView, rules: Ruleset): string | undefined {
  const terrain = standsOn(member.underfoot, rules);
  const parts = member.at && [rules.placeName(member.at), terrain && onTerrain(terrain), describeFields(member)];
  return parts?.filter(Boolean).join(', ');
}

export function describeFields({ fields = {} }: MemberView): string {
  return Object.entries(fields)
    .map(([name, value]) => printable(`${name}: ${[value].flat().join(' ') || 'none'}`))
    .join(', ');
}

export function nameMove(move: CavesMove, rules: Ruleset): string {
  return `${rules.nameOf(letterOf(move))} ${DIRECTION_NAMES[directionOf(move)]}`;
}

export function describeSurroundings(view: CavesView, letter: string, rules: Ruleset): string {
  const member = view.team.find((each) => each.letter === letter);
  const at = member?.at;
  if (!at) return `${capitalize(rules.mention(letter))} is not on the board.`;
  const sides = DIRECTIONS.map(
    (direction) =>
      `${capitalize(DIRECTION_NAMES[direction])}: ${describeCave(view, beside(at, direction), rules) ?? 'the edge'}.`,
  );
  const treasure = placesOf(view.terrain, TERRAIN.treasure.sign).map((place) => rules.placeName(place));
  return `${capitalize(rules.mention(letter, member.name))} is at ${describePlace(member, rules)}. ${sides.join(' ')} The ${rules.nameOf(TERRAIN.treasure.sign)} is at ${treasure}.`;
}

/** Describes the events of one or more steps in words. Several steps are described as one walk. */
export function describeEvents(events: readonly CavesEvent[], mod?: CavesMod): string {
  const rules = Ruleset.of(mod);
  const steps = events.filter((event) => event.type === 'stepped');
  const last = steps.at(-1);
  const told = (event: CavesEvent): string | never[] => describeEffect(event, steps.length > 1, rules) ?? [];
  // In a mod's move, something may also happen to a member who has not stepped.
  const others = events
    .filter(({ member }) => member !== last?.member)
    .flatMap((event) =>
      [told(event)].flat().map((clause) => `${capitalize(rules.mention(event.member))} ${ended(clause)}`),
    );
  if (!last) return others.join(' ');
  const how = steps.length > 1 ? `takes ${count(steps.length, 'step')}` : `steps ${DIRECTION_NAMES[last.direction]}`;
  const walk = `${capitalize(rules.mention(last.member))} ${how} to ${rules.placeName(last.to)}`;
  const effects = events.filter(({ member }) => member === last.member).flatMap(told);
  return [ended(list([walk, ...effects])), ...others].join(' ');
}

function ended(text: string): string {
  return /[.!]$/.test(text) ? text : `${text}.`;
}

function describeEffect(event: CavesEvent, onTheWay: boolean, rules: Ruleset): string | undefined {
  switch (event.type) {
    case 'stepped':
      return undefined;
    case 'cleared': {
      const work = WORK[event.obstacle];
      return onTheWay ? `${work} at ${rules.placeName(event.at)}` : work;
    }
    case 'marked':
      return 'finds a hidden teleport';
    case 'teleported':
      return `is whisked away to ${rules.placeName(event.to)}`;
    case 'pressed':
      return onTheWay ? `treads on the plate at ${rules.placeName(event.at)}` : 'weighs down the plate';
    case 'pushed':
      if (event.onto === 'pit') return `fills the pit at ${rules.placeName(event.to)} with a boulder`;
      return `pushes the boulder ${event.onto === 'plate' ? 'onto the plate at' : 'to'} ${rules.placeName(event.to)}`;
    case 'jumped':
      return event.swapped
        ? `jumps to ${rules.placeName(event.to)}, which brings the ${rules.nameOf(event.swapped)} to ${rules.placeName(event.at)}`
        : `jumps to the other twin at ${rules.placeName(event.to)}`;
    case 'fell':
      if (event.into)
        return `is lost in the ${event.into}. ${event.fatal ? 'The mission has failed.' : 'The others go on.'}`;
      return event.fatal ? 'falls into a pit. The mission has failed.' : 'is lost in a pit. The others go on.';
    case 'acted':
      return printable(String(event.text));
    case 'won':
      return 'takes the treasure!';
  }
}

import { capitalize, count, printable } from '../../../core/text/format.js';
import { givenTitle } from '../../../puzzle/definition.js';
import { beside, DIRECTION_NAMES, DIRECTIONS, type Place, placeName } from '../rules/directions.js';
import { type CavesEvent, WORK } from '../rules/events.js';
import type { CavesView } from '../rules/game.js';
import { type CavesMove, directionOf, letterOf } from '../rules/moves.js';
import type { CavesSetup } from '../rules/setup.js';
import { findSign } from '../rules/signs.js';
import { kindOf, TERRAIN, type Terrain } from '../rules/terrain.js';

const MOST_CAVES_TOLD = 49;
const USUAL_TERRAIN = [TERRAIN.rock, TERRAIN.pit, TERRAIN.teleport, TERRAIN.treasure];
const NOTABLE_TERRAIN = Object.values(TERRAIN).filter((terrain) => terrain !== TERRAIN.open);

/** The terrain that `RULES` leaves out. */
export const DEEP_TERRAIN: readonly Terrain[] = NOTABLE_TERRAIN.filter((terrain) => !USUAL_TERRAIN.includes(terrain));

/** What a legend explains: the usual four, which may be hidden, or on a deep board whatever is in sight. */
export function legendOf({ board, terrain }: CavesView): readonly Terrain[] {
  const signs = [...board, ...terrain].join('');
  const present = NOTABLE_TERRAIN.filter(({ sign }) => signs.includes(sign));
  return present.some((each) => DEEP_TERRAIN.includes(each)) ? present : USUAL_TERRAIN;
}

export function rulesOf(view: CavesView): readonly string[] {
  const legend = legendOf(view);
  return legend === USUAL_TERRAIN ? RULES : [...new Set([TERRAIN.treasure, ...legend])].map(({ rule }) => rule);
}

/** Whether a terrain has its second look just now, as a gate has while it is open. */
export function isActive({ board, terrain }: Pick<CavesView, 'board' | 'terrain'>, sign: string): boolean {
  return TERRAIN[kindOf(sign)].active?.when(board.join(''), terrain.join('')) ?? false;
}

/** What is in a cave, as in "boulder on a plate", or nothing off the board. */
export function describeCave(view: Pick<CavesView, 'board' | 'terrain'>, { row, column }: Place): string | undefined {
  const [top, ground] = [view.board[row]?.[column], view.terrain[row]?.[column]];
  if (top === undefined) return undefined;
  if (top === ground) return (isActive(view, top) && TERRAIN[kindOf(top)].active?.name) || nameOf(top);
  const under = standsOn(ground);
  return under && DEEP_TERRAIN.includes(under) ? `${nameOf(top)} ${onTerrain(under)}` : nameOf(top);
}

function onTerrain(terrain: Terrain): string {
  return `${terrain === TERRAIN.gate ? 'in' : 'on'} ${/^[aeiou]/.test(terrain.name) ? 'an' : 'a'} ${terrain.name}`;
}

/** Where the pieces of a deep puzzle are, which a listener can't find out by looking at four neighbours. */
export function describeMachinery(view: CavesView): string[] {
  const shown = legendOf(view).filter((terrain) => DEEP_TERRAIN.includes(terrain) && terrain !== TERRAIN.bedrock);
  return shown.map(({ sign, name, loose, active }) => {
    const places = placesOf(loose ? view.board : view.terrain, sign).map(placeName);
    return `${capitalize(active && isActive(view, sign) ? active.name : name)}${places.length > 1 ? 's' : ''}: ${places.join('; ')}.`;
  });
}

/** The whole board, for someone who can't see it. One too large to listen to is left out. */
export function describeRows(view: CavesView): string[] {
  if (view.board.join('').length > MOST_CAVES_TOLD) return [];
  return view.board.map(
    (signs, row) => `Row ${row + 1}: ${[...signs].map((_, column) => describeCave(view, { row, column })).join(', ')}.`,
  );
}

export function placesOf(rows: readonly string[], sign: string): Place[] {
  return rows.flatMap((signs, row) => [...signs].flatMap((each, column) => (each === sign ? { row, column } : [])));
}

export const RULES: readonly string[] = [
  'Bring the Adventurer to the treasure in as few moves as you can.',
  'The Miner clears rock and the Filler fills pits. Anyone else is lost in a pit.',
  'Teleports look like open caves until someone steps in. The Adventurer marks',
  'them and stays put; a helper is sent to a random open cave.',
];

export function titleOf(setup: CavesSetup): string {
  const { board, preset, charted, seed, grade } = setup;
  const title = givenTitle(setup);
  if (title) return grade ? `${title}, grade ${grade}` : title;
  if (grade) return `Deep, grade ${grade}, seed ${printable(seed ?? '')}`;
  const size = `${board.length}x${board[0]?.length}`;
  if (!preset) return `Custom board ${size}`;
  return `${capitalize(preset)} ${size}${charted ? ', charted' : ''}, seed ${printable(seed ?? '')}`;
}

export function nameOf(sign: string): string {
  return findSign(sign)?.name ?? sign;
}

/** The terrain that a member hides by standing on it, if it is worth a mention. */
export function standsOn(underfoot: string | null | undefined): Terrain | undefined {
  return NOTABLE_TERRAIN.find(({ sign, limit }) => sign === underfoot && !limit);
}

/** "row 1, column 2, on a teleport". */
export function describePlace(at: Place, underfoot: string | null | undefined): string {
  const terrain = standsOn(underfoot);
  return terrain ? `${placeName(at)}, ${onTerrain(terrain)}` : placeName(at);
}

export function nameMove(move: CavesMove): string {
  return `${nameOf(letterOf(move))} ${DIRECTION_NAMES[directionOf(move)]}`;
}

/** Where a member stands, what lies on each side, and which way the treasure is. */
export function describeSurroundings(view: CavesView, letter: string): string {
  const { at, underfoot } = view.team.find((member) => member.letter === letter) ?? {};
  if (!at) return `The ${nameOf(letter)} is not on the board.`;
  const sides = DIRECTIONS.map(
    (direction) =>
      `${capitalize(DIRECTION_NAMES[direction])}: ${describeCave(view, beside(at, direction)) ?? 'the edge'}.`,
  );
  const treasure = placesOf(view.terrain, TERRAIN.treasure.sign).map(placeName);
  return `The ${nameOf(letter)} is at ${describePlace(at, underfoot)}. ${sides.join(' ')} The treasure is at ${treasure}.`;
}

/** Tells what one move or a run of steps did. A run is told as one walk. */
export function describeEvents(events: readonly CavesEvent[]): string {
  const steps = events.filter((event) => event.type === 'stepped');
  const last = steps.at(-1);
  if (!last) return '';
  const who = `The ${nameOf(last.member)}`;
  const how = steps.length > 1 ? `takes ${count(steps.length, 'step')}` : `steps ${DIRECTION_NAMES[last.direction]}`;
  const clauses = events.flatMap((event) => describeEffect(event, steps.length > 1) ?? []);
  const walk = `${who} ${how} to ${placeName(last.to)}`;
  return clauses.length > 0 ? `${walk}${clauses.length > 1 ? ', ' : ' '}${joinClauses(clauses)}` : `${walk}.`;
}

function joinClauses(clauses: readonly string[]): string {
  const text = `${clauses.slice(0, -1).join(', ')} and ${clauses.at(-1)}`.trim();
  return /[.!]$/.test(text) ? text : `${text}.`;
}

function describeEffect(event: CavesEvent, onTheWay: boolean): string | undefined {
  switch (event.type) {
    case 'stepped':
      return undefined;
    case 'cleared': {
      const work = WORK[event.obstacle];
      return onTheWay ? `${work} at ${placeName(event.at)}` : work;
    }
    case 'marked':
      return 'finds a hidden teleport';
    case 'teleported':
      return `is whisked away to ${placeName(event.to)}`;
    case 'pressed':
      return onTheWay ? `treads on the plate at ${placeName(event.at)}` : 'weighs down the plate';
    case 'pushed':
      if (event.onto === 'pit') return `fills the pit at ${placeName(event.to)} with a boulder`;
      return `pushes the boulder ${event.onto === 'plate' ? 'onto the plate at' : 'to'} ${placeName(event.to)}`;
    case 'jumped':
      return event.swapped
        ? `jumps to ${placeName(event.to)}, which brings the ${nameOf(event.swapped)} to ${placeName(event.at)}`
        : `jumps to the other twin at ${placeName(event.to)}`;
    case 'fell':
      return event.fatal ? 'falls into a pit. The mission has failed.' : 'is lost in a pit. The others go on.';
    case 'won':
      return 'takes the treasure!';
  }
}

import { capitalize, count, printable } from '../../../core/text/format.js';
import { givenTitle } from '../../../puzzle/definition.js';
import { beside, DIRECTION_NAMES, DIRECTIONS, type Place, placeName } from '../rules/directions.js';
import { type CavesEvent, WORK } from '../rules/events.js';
import type { CavesView } from '../rules/game.js';
import { type CavesMove, directionOf, letterOf } from '../rules/moves.js';
import type { CavesSetup } from '../rules/setup.js';
import { findSign } from '../rules/signs.js';
import { TERRAIN, type Terrain } from '../rules/terrain.js';

/** The terrain that a legend explains: all but the open cave. */
export const LEGEND: readonly Terrain[] = Object.values(TERRAIN).filter((terrain) => terrain !== TERRAIN.open);

export const RULES: readonly string[] = [
  'Bring the Adventurer to the treasure in as few moves as you can.',
  'The Miner clears rock and the Filler fills pits. Anyone else is lost in a pit.',
  'Teleports look like open caves until someone steps in. The Adventurer marks',
  'them and stays put; a helper is sent to a random open cave.',
];

export function titleOf(setup: CavesSetup): string {
  const { board, preset, charted, seed } = setup;
  const title = givenTitle(setup);
  if (title) return title;
  const size = `${board.length}x${board[0]?.length}`;
  if (!preset) return `Custom board ${size}`;
  return `${capitalize(preset)} ${size}${charted ? ', charted' : ''}, seed ${printable(seed ?? '')}`;
}

export function nameOf(sign: string): string {
  return findSign(sign)?.name ?? sign;
}

/** The terrain that a member hides by standing on it, if it is worth a mention. */
export function standsOn(underfoot: string | null | undefined): Terrain | undefined {
  return LEGEND.find(({ sign, limit }) => sign === underfoot && !limit);
}

/** "row 1, column 2, on a teleport". */
export function describePlace(at: Place, underfoot: string | null | undefined): string {
  const terrain = standsOn(underfoot);
  return terrain ? `${placeName(at)}, on a ${terrain.name}` : placeName(at);
}

export function nameMove(move: CavesMove): string {
  return `${nameOf(letterOf(move))} ${DIRECTION_NAMES[directionOf(move)]}`;
}

/** Where a member stands, what lies on each side, and which way the treasure is. */
export function describeSurroundings({ board, terrain, team }: CavesView, letter: string): string {
  const { at, underfoot } = team.find((member) => member.letter === letter) ?? {};
  if (!at) return `The ${nameOf(letter)} is not on the board.`;
  const sides = DIRECTIONS.map((direction) => {
    const { row, column } = beside(at, direction);
    return `${capitalize(DIRECTION_NAMES[direction])}: ${findSign(board[row]?.[column])?.name ?? 'the edge'}.`;
  });
  const row = terrain.findIndex((signs) => signs.includes(TERRAIN.treasure.sign));
  const treasure = placeName({ row, column: terrain[row]?.indexOf(TERRAIN.treasure.sign) ?? 0 });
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
    case 'fell':
      return event.fatal ? 'falls into a pit. The mission has failed.' : 'is lost in a pit. The others go on.';
    case 'won':
      return 'takes the treasure!';
  }
}

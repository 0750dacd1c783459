import { capitalize, count, printable } from '../../../core/text/format.js';
import type { Tone } from '../../../core/text/paint.js';
import { givenTitle } from '../../../puzzle/definition.js';
import { beside, DIRECTION_NAMES, DIRECTIONS, placeName } from '../rules/directions.js';
import { type CavesEvent, WORK } from '../rules/events.js';
import type { CavesView } from '../rules/game.js';
import { type CavesMove, directionOf, type Letter, letterOf, MEMBER_NAMES } from '../rules/moves.js';
import type { CavesSetup } from '../rules/setup.js';

/** What each sign that a player can see is called, and its colour in a terminal. */
export const SIGNS: Readonly<Record<string, { readonly name: string; readonly tone: Tone }>> = {
  A: { name: 'Adventurer', tone: 'green' },
  M: { name: 'Miner', tone: 'orange' },
  F: { name: 'Filler', tone: 'blue' },
  $: { name: 'treasure', tone: 'gold' },
  '#': { name: 'rock', tone: 'title' },
  O: { name: 'pit', tone: 'bad' },
  '*': { name: 'teleport', tone: 'purple' },
  '.': { name: 'open cave', tone: 'quiet' },
};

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

export function nameMove(move: CavesMove): string {
  return `${MEMBER_NAMES[letterOf(move)]} ${DIRECTION_NAMES[directionOf(move)]}`;
}

/** Where a member stands, what lies on each side, and which way the treasure is. */
export function describeSurroundings({ board, terrain, team }: CavesView, letter: Letter): string {
  const { at, underfoot } = team.find((member) => member.letter === letter) ?? {};
  if (!at) return `The ${MEMBER_NAMES[letter]} is not on the board.`;
  const sides = DIRECTIONS.map((direction) => {
    const { row, column } = beside(at, direction);
    return `${capitalize(DIRECTION_NAMES[direction])}: ${SIGNS[board[row]?.[column] ?? '']?.name ?? 'the edge'}.`;
  });
  const row = terrain.findIndex((signs) => signs.includes('$'));
  const treasure = placeName({ row, column: terrain[row]?.indexOf('$') ?? 0 });
  const where = `${placeName(at)}${underfoot === '*' ? ', on a teleport' : ''}`;
  return `The ${MEMBER_NAMES[letter]} is at ${where}. ${sides.join(' ')} The treasure is at ${treasure}.`;
}

/** Tells what one move or a run of steps did. A run is told as one walk. */
export function describeEvents(events: readonly CavesEvent[]): string {
  const steps = events.filter((event) => event.type === 'stepped');
  const last = steps.at(-1);
  if (!last) return '';
  const who = `The ${MEMBER_NAMES[last.member as Letter]}`;
  const how = steps.length > 1 ? `takes ${count(steps.length, 'step')}` : `steps ${DIRECTION_NAMES[last.direction]}`;
  const deeds = events.flatMap((event) => describeDeed(event, steps.length > 1) ?? []);
  const walk = `${who} ${how} to ${placeName(last.to)}`;
  return deeds.length > 0 ? `${walk}${deeds.length > 1 ? ', ' : ' '}${joinDeeds(deeds)}` : `${walk}.`;
}

function joinDeeds(deeds: readonly string[]): string {
  const text = `${deeds.slice(0, -1).join(', ')} and ${deeds.at(-1)}`.trim();
  return /[.!]$/.test(text) ? text : `${text}.`;
}

function describeDeed(event: CavesEvent, onTheWay: boolean): string | undefined {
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

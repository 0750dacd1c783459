import { DIRECTION_NAMES, DIRECTIONS, type Direction } from './directions.js';
import { LETTERS, type Letter, TEAM } from './team.js';

/** One member and one step, such as `AE`: the Adventurer goes east. */
export type CavesMove = `${Letter}${Direction}`;

export const ALL_MOVES: readonly CavesMove[] = LETTERS.flatMap((letter) =>
  DIRECTIONS.map((direction): CavesMove => `${letter}${direction}`),
);

const SCREEN_DIRECTIONS: Readonly<Record<Direction, string>> = { N: 'up', S: 'down', E: 'right', W: 'left' };

export function directionOfArrow(arrow: string): Direction | undefined {
  return DIRECTIONS.find((direction) => SCREEN_DIRECTIONS[direction] === arrow);
}

export function moveOf(letter: string, direction: Direction): CavesMove {
  return `${letter as Letter}${direction}`;
}

export function letterOf(move: CavesMove): Letter {
  return move.charAt(0) as Letter;
}

export function directionOf(move: CavesMove): Direction {
  return move.charAt(1) as Direction;
}

/** Reads `ae`, `m n`, `filler south` or `m eees`, in lower case. */
export function parseMoves(line: string): CavesMove[] | undefined {
  const [letter, rest = ''] = parseMover(line) ?? [];
  const steps = rest.split(' ').map(parseSteps);
  if (!letter || !steps.every((run) => run !== undefined)) return undefined;
  return steps.flat().map((direction): CavesMove => `${letter}${direction}`);
}

/** The member that a line begins with, by name or letter, and the rest of the line. */
export function parseMover(line: string): [Letter, string] | undefined {
  const named = LETTERS.find((each) => line.startsWith(TEAM[each].name.toLowerCase()));
  const letter = named ?? LETTERS.find((each) => line.startsWith(each.toLowerCase()));
  return letter && [letter, line.slice(named ? TEAM[named].name.length : 1).trimStart()];
}

/** Writes a plan as commands, one for each run by one member: `M EES`, `A S`. */
export function makeMoves(plan: readonly CavesMove[]): string[] {
  const runs = plan.join(' ').match(/(\S)\S( \1\S)*/g) ?? [];
  return runs.map((run) => `${run.charAt(0)} ${run.slice(1).replace(/ ./g, '')}`);
}

function parseSteps(word: string): Direction[] | undefined {
  const named = DIRECTIONS.find((each) => word === DIRECTION_NAMES[each] || word === SCREEN_DIRECTIONS[each]);
  if (named) return [named];
  return /^[nsew]+$/.test(word) ? ([...word.toUpperCase()] as Direction[]) : undefined;
}

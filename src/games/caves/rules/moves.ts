import { DIRECTION_NAMES, DIRECTIONS, type Direction } from './directions.js';
import type { Letter, TeamPlace } from './team.js';

/** A move is a member's letter and a direction. `AE` means that the Adventurer steps east. */
export type CavesMove = `${Letter}${Direction}`;

const SCREEN_DIRECTIONS: Readonly<Record<Direction, string>> = { N: 'up', S: 'down', E: 'right', W: 'left' };

export function directionOfArrow(arrow: string): Direction | undefined {
  return DIRECTIONS.find((direction) => SCREEN_DIRECTIONS[direction] === arrow);
}

export function moveOf(letter: string, direction: Direction): CavesMove {
  return `${letter}${direction}`;
}

export function letterOf(move: CavesMove): Letter {
  return move.charAt(0);
}

export function directionOf(move: CavesMove): Direction {
  return move.charAt(1) as Direction;
}

/** Reads a command in lower case, such as `ae`, `m n`, `filler south` or `m eees`. */
export function parseMoves(line: string, team: readonly TeamPlace[]): CavesMove[] | undefined {
  const [letter, rest = ''] = parseMover(line, team) ?? [];
  const steps = rest.split(' ').map(parseSteps);
  if (!letter || !steps.every((run) => run !== undefined)) return undefined;
  return steps.flat().map((direction): CavesMove => `${letter}${direction}`);
}

/** Reads the member's name or letter at the start of a command. Returns the letter and the rest of the command. */
export function parseMover(line: string, team: readonly TeamPlace[]): [Letter, string] | undefined {
  const named = team.find(({ name }) => line.startsWith(name.toLowerCase()));
  const member = named ?? team.find(({ sign }) => line.startsWith(sign.toLowerCase()));
  return member && [member.sign, line.slice(named?.name.length ?? 1).trimStart()];
}

/** Writes a plan as commands, such as `M EES` and `A S`. Consecutive moves by one member become one command. */
export function makeMoves(plan: readonly CavesMove[]): string[] {
  const runs = plan.join(' ').match(/(\S)\S( \1\S)*/g) ?? [];
  return runs.map((run) => `${run.charAt(0)} ${run.slice(1).replace(/ ./g, '')}`);
}

function parseSteps(word: string): Direction[] | undefined {
  const named = DIRECTIONS.find((each) => word === DIRECTION_NAMES[each] || word === SCREEN_DIRECTIONS[each]);
  if (named) return [named];
  return /^[nsew]+$/.test(word) ? ([...word.toUpperCase()] as Direction[]) : undefined;
}

import type { DiceState } from '../../../core/dice.js';
import type { Board } from './board.js';
import type { Cave } from './cave.js';
import type { Character } from './character.js';
import { type CaveKind, TERRAIN } from './terrain.js';

interface MemberState {
  readonly member: Character;
  readonly cave: Cave | undefined;
  /** His public fields, such as a count of charges left. Only their values are kept, not what is inside them. */
  readonly fields: object;
}

/** All that a move can change, whatever the class that makes it. Marks are left out: what is learned stays known. */
export interface Position {
  readonly kinds: readonly CaveKind[];
  readonly members: readonly MemberState[];
  readonly dice: DiceState;
}

/** It shares what has not changed with the position before, so that a long game's history stays small. */
export function positionOf({ caves, members, dice }: Board, before?: Position): Position {
  const sameGround = before && caves.every((cave, index) => cave.kind === before.kinds[index]);
  return {
    kinds: sameGround ? before.kinds : caves.map((cave) => cave.kind),
    members: members.map((member, index) => stateOf(member, before?.members[index])),
    dice: dice.state,
  };
}

export function restore(board: Board, { kinds, members, dice }: Position): void {
  board.caves.forEach((cave, index) => {
    cave.kind = kinds[index] ?? cave.kind;
  });
  // Everyone leaves first, since two may have changed places.
  for (const { member } of members) member.placeAt(undefined);
  for (const { member, cave, fields } of members) Object.assign(member, fields).placeAt(cave);
  board.dice.state = dice;
}

/** Equal for positions from which the same safe moves do the same things, so the dice play no part. */
export function positionKey({ kinds, members }: Position): string {
  const describe = ({ cave, fields }: MemberState): string =>
    [cave?.row, cave?.column, ...Object.values(fields).filter((value) => typeof value !== 'object')].join();
  return `${kinds.map((kind) => TERRAIN[kind].sign).join('')} ${members.map(describe).join(' ')}`;
}

function stateOf(member: Character, before: MemberState | undefined): MemberState {
  if (!before || !sameFields(member, before.fields)) return { member, cave: member.location, fields: { ...member } };
  return before.cave === member.location ? before : { ...before, cave: member.location };
}

function sameFields(member: object, fields: object): boolean {
  for (const name in member) if (member[name as keyof object] !== fields[name as keyof object]) return false;
  return true;
}

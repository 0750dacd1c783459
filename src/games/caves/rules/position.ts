import type { DiceState } from '../../../core/dice.js';
import type { Board } from './board.js';
import type { Cave } from './cave.js';
import type { Character } from './character.js';
import { copyOfFields, isSameField, ownFields } from './fields.js';
import type { Ruleset } from './ruleset.js';
import type { CaveKind } from './terrain.js';

interface GroundState {
  readonly kinds: readonly CaveKind[];
  readonly items: readonly (CaveKind | undefined)[];
  key?: string;
}

/** A member's public fields. */
interface Fields {
  readonly values: object;
  key?: string;
}

/**
 * All that a move can change, whatever the class that makes it. Marks are left out: what is learned stays known.
 * Positions share the parts that have not changed, so a long history stays small and a search stays quick.
 */
export interface Position {
  readonly ground: GroundState;
  readonly places: readonly (Cave | undefined)[];
  readonly fields: readonly Fields[];
  readonly dice: DiceState;
}

export function positionOf({ caves, members, dice: { state } }: Board, before?: Position): Position {
  return {
    ground:
      before && isGround(caves, before.ground)
        ? before.ground
        : { kinds: caves.map(({ kind }) => kind), items: caves.map(({ item }) => item) },
    places: members.map(({ location }) => location),
    fields: before && haveFields(members, before.fields) ? before.fields : members.map(fieldsOf),
    dice: before?.dice.every((word, index) => word === state[index]) ? before.dice : state,
  };
}

/** Told the position that the board is in `now`, it passes over what the two share. */
export function restore(board: Board, { ground, places, fields, dice }: Position, now?: Position): void {
  const { caves, members } = board;
  if (ground !== now?.ground) {
    caves.forEach((cave, index) => {
      cave.kind = ground.kinds[index] ?? cave.kind;
      cave.item = ground.items[index];
    });
  }
  if (fields !== now?.fields)
    for (const [index, member] of members.entries()) Object.assign(member, copyOfFields(fields[index]?.values ?? {}));
  if (dice !== now?.dice) board.dice.state = dice;
  // Everyone leaves first, since two may have changed places.
  for (const member of members) member.placeAt(undefined);
  for (let index = 0; index < members.length; index++) members[index]?.placeAt(places[index]);
}

/** Equal for positions from which the same safe moves do the same things, so the dice play no part. */
export function positionKey({ ground, places, fields }: Position, { terrain }: Ruleset): string {
  const signOf = (kind: CaveKind | undefined): string => (kind && terrain[kind]?.sign) ?? '';
  ground.key ??= ground.kinds.map((kind, index) => signOf(kind) + signOf(ground.items[index])).join('');
  let key = ground.key;
  for (const cave of places) key += cave ? String.fromCharCode(48 + cave.row, 48 + cave.column) : '--';
  for (const each of fields) key += each.key ??= keyOfFields(each.values);
  return key;
}

function keyOfFields(values: object): string {
  return ownFields(values)
    .map(([, value]) => `;${String(value)}`)
    .join('');
}

function fieldsOf(member: Character): Fields {
  return { values: copyOfFields(member) };
}

function isGround(caves: readonly Cave[], { kinds, items }: GroundState): boolean {
  for (let index = 0; index < caves.length; index++) {
    const cave = caves[index] as Cave;
    if (cave.kind !== kinds[index] || cave.item !== items[index]) return false;
  }
  return true;
}

function haveFields(members: readonly object[], fields: readonly Fields[]): boolean {
  return members.every((member, index) => {
    const values = fields[index]?.values;
    for (const name in member)
      if (!isSameField(member[name as keyof object], values?.[name as keyof object])) return false;
    return true;
  });
}

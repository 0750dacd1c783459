import type { DiceState } from '../../../core/dice.js';
import type { Board } from './board.js';
import type { Cave } from './cave.js';
import { Memory } from './memory.js';
import type { Ruleset } from './ruleset.js';
import type { CaveKind } from './terrain.js';

interface GroundState {
  readonly kinds: readonly CaveKind[];
  readonly items: readonly (CaveKind | undefined)[];
  key?: string;
}

/**
 * All that a move can change, whatever the class that makes it. Marks are left out: what is learned stays known.
 * Positions share the parts that have not changed, so a long history stays small and a search stays quick.
 */
export interface Position {
  readonly ground: GroundState;
  readonly places: readonly (Cave | undefined)[];
  /** The state that a mod keeps, if there is a mod. */
  readonly memory: Memory | undefined;
  readonly dice: DiceState;
}

export function positionOf(board: Board, rules: Ruleset, before?: Position): Position {
  const { caves, members } = board;
  const { state } = board.dice;
  return {
    ground:
      before && isGround(caves, before.ground)
        ? before.ground
        : { kinds: caves.map(({ kind }) => kind), items: caves.map(({ item }) => item) },
    places: members.map(({ location }) => location),
    memory: rules.name ? memoryOf(board, before?.memory) : undefined,
    dice: before?.dice.every((word, index) => word === state[index]) ? before.dice : state,
  };
}

/** Told the position that the board is in `now`, it passes over what the two share. */
export function restore(board: Board, { ground, places, memory, dice }: Position, now?: Position): void {
  const { caves, members } = board;
  if (ground !== now?.ground) {
    caves.forEach((cave, index) => {
      cave.kind = ground.kinds[index] ?? cave.kind;
      cave.item = ground.items[index];
    });
  }
  if (memory !== now?.memory) memory?.restore();
  if (dice !== now?.dice) board.dice.state = dice;
  // Everyone leaves first, since two may have changed places.
  for (const member of members) member.placeAt(undefined);
  for (let index = 0; index < members.length; index++) members[index]?.placeAt(places[index]);
}

/** Equal for positions from which the same safe moves do the same things, so the dice play no part. */
export function positionKey({ ground, places, memory }: Position, { terrain }: Ruleset): string {
  const signOf = (kind: CaveKind | undefined): string => (kind && terrain[kind]?.sign) ?? '';
  ground.key ??= ground.kinds.map((kind, index) => signOf(kind) + signOf(ground.items[index])).join('');
  let key = ground.key;
  for (const cave of places) key += cave ? String.fromCharCode(48 + cave.row, 48 + cave.column) : '--';
  return memory ? key + memory.key : key;
}

function memoryOf(board: Board, before: Memory | undefined): Memory {
  return before?.isCurrent ? before : new Memory(board, before);
}

function isGround(caves: readonly Cave[], { kinds, items }: GroundState): boolean {
  for (let index = 0; index < caves.length; index++) {
    const cave = caves[index] as Cave;
    if (cave.kind !== kinds[index] || cave.item !== items[index]) return false;
  }
  return true;
}

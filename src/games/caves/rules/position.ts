import type { DiceState } from '../../../core/dice.js';
import type { Board } from './board.js';
import type { Cave, CaveKind } from './cave.js';
import { Memory } from './memory.js';
import type { Ruleset } from './ruleset.js';

interface GroundState {
  readonly kinds: readonly CaveKind[];
  readonly items: readonly (CaveKind | undefined)[];
  key?: string;
}

/**
 * A position records everything that a move can change, so that undo can put it back. Marks are left out, because what
 * the player has learned stays known. A position shares its unchanged parts with the position before it, which keeps a
 * long history small and a search quick.
 */
export interface Position {
  readonly ground: GroundState;
  readonly places: readonly (Cave | undefined)[];
  readonly memory: Memory | undefined;
  readonly dice: DiceState;
}

export function positionOf(board: Board, rules: Ruleset, before?: Position): Position {
  const { caves, members } = board;
  const { state } = board.dice;
  const isSameGround = caves.every(
    ({ kind, item }, index) => kind === before?.ground.kinds[index] && item === before.ground.items[index],
  );
  return {
    ground:
      before && isSameGround
        ? before.ground
        : { kinds: caves.map(({ kind }) => kind), items: caves.map(({ item }) => item) },
    places: members.map(({ location }) => location),
    memory: rules.name && !before?.memory?.isCurrent ? new Memory(board, before?.memory) : before?.memory,
    dice: before?.dice.every((word, index) => word === state[index]) ? before.dice : state,
  };
}

/** Puts the board back into a position. If `now` is given, the parts that the two positions share are skipped. */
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
  // Everyone leaves the board first, because two members may have changed places.
  for (const member of members) member.placeAt(undefined);
  for (let index = 0; index < members.length; index++) members[index]?.placeAt(places[index]);
}

/** Two positions have the same key if safe moves do the same things in both. Safe moves never roll the dice. */
export function positionKey({ ground, places, memory }: Position, { signsByKind }: Ruleset): string {
  const signOf = (kind: CaveKind | undefined): string => (kind && signsByKind[kind]) ?? '';
  ground.key ??= ground.kinds.map((kind, index) => signOf(kind) + signOf(ground.items[index])).join('');
  let key = ground.key;
  for (const cave of places) key += cave ? String.fromCharCode(48 + cave.row, 48 + cave.column) : '--';
  return memory ? key + memory.key : key;
}

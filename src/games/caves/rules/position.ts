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
 * A position records what a move can change, so that undo can restore it. It does not record which teleports were
 * discovered, because those stay visible after an undo. A position shares its unchanged parts with the position before
 * it, which saves memory and makes searches fast.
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

/** Restores the board to a position. If the current position `now` is given, unchanged parts are skipped. */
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
  // Remove all members before placing them again. If two have swapped caves, each would block the other.
  for (const member of members) member.placeAt(undefined);
  for (let index = 0; index < members.length; index++) members[index]?.placeAt(places[index]);
}

/** Returns a text that identifies a position for a search. It omits the dice, since a search uses no random move. */
export function positionKey({ ground, places, memory }: Position, { signsByKind }: Ruleset): string {
  const signOf = (kind: CaveKind | undefined): string => (kind && signsByKind[kind]) ?? '';
  ground.key ??= ground.kinds.map((kind, index) => signOf(kind) + signOf(ground.items[index])).join('');
  let key = ground.key;
  for (const cave of places) key += cave ? String.fromCharCode(48 + cave.row, 48 + cave.column) : '--';
  return memory ? key + memory.key : key;
}

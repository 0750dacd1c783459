import { Cave } from '../model/cave.js';

export const KINDS = ['open', 'blocked', 'pit', 'teleport'] as const;

export type Kind = (typeof KINDS)[number];

export const KIND_SIGNS: Readonly<Record<Kind, string>> = { open: '.', blocked: '#', pit: 'O', teleport: '*' };

export const MAKERS = { open: 'makeOpen', blocked: 'makeBlocked', pit: 'makePit', teleport: 'makeTeleport' } as const;

/** This is everything about a cave that can change, as plain data. */
export interface CaveState {
  readonly kind: Kind;
  readonly occupied: boolean;
  readonly marked: boolean;
}

/** A student's cave may say that it is of two kinds. The first kind that is not open then counts. */
export function kindOf(cave: Cave): Kind {
  if (cave.isBlocked()) return 'blocked';
  if (cave.isPit()) return 'pit';
  return cave.isTeleport() ? 'teleport' : 'open';
}

export function stateOf(cave: Cave): CaveState {
  return { kind: kindOf(cave), occupied: !!cave.isOccupied(), marked: !!cave.isMarked() };
}

export function setState(cave: Cave, { kind, occupied, marked }: CaveState): Cave {
  cave[MAKERS[kind]]();
  cave.setOccupied(occupied);
  cave.setMarked(marked);
  return cave;
}

/** A student's method may return anything in place of a cave. */
export function asCave(value: unknown): Cave | undefined {
  return value instanceof Cave ? value : undefined;
}

import type { TunnelPosition } from '../../../games/tunnel/rules/mine-tunnel.js';

/** An actor is one person in the scene. The rules know only letters, but an animation must know which person moved. */
export interface Actor {
  readonly id: number;
  readonly letter: string;
  /** The actor stands this many positions to the right of the cave's opening. */
  readonly along: number;
  /** The depth is 0 in the tunnel, 1 at the top of the ladder, and 2 or more deeper in the cave. */
  readonly depth: number;
  readonly facing: 1 | -1;
  readonly gait?: 'walks' | 'climbs';
  /** The actor's moves are counted, so that each move can start the animation again. */
  readonly moves: number;
}

/** The actors are in the same order as the letters of a `TunnelPosition`. */
export interface MineCast {
  readonly queue: readonly Actor[];
  readonly cave: readonly Actor[];
}

const lettersOf = (actors: readonly Actor[]): string => actors.map(({ letter }) => letter).join('');

/**
 * Matches the actors to the letters of a new position. It tries a walk, then a climb into the cave, then a climb out.
 * If none fits, for example after a restart, any actor with the right letter is used.
 */
function follow({ queue, cave }: MineCast, position: TunnelPosition): MineCast | undefined {
  const left = position.side === 'left';
  const [atMouth, rest] = left ? [queue.slice(-1), queue.slice(0, -1)] : [queue.slice(0, 1), queue.slice(1)];
  const free = [...queue, ...cave];
  if (free.length !== position.queue.length + position.cave.length) return undefined;
  const take = (letters: string): Actor[] =>
    [...letters].flatMap((letter) => {
      const index = free.findIndex((actor) => actor.letter === letter);
      return index < 0 ? [] : free.splice(index, 1);
    });
  return [
    { queue, cave },
    { queue: rest, cave: [...cave, ...atMouth] },
    { queue: left ? [...queue, ...cave.slice(-1)] : [...cave.slice(-1), ...queue], cave: cave.slice(0, -1) },
    { queue: take(position.queue), cave: take(position.cave) },
  ].find((cast) => lettersOf(cast.queue) === position.queue && lettersOf(cast.cave) === position.cave);
}

function move(actor: Actor, along: number, depth: number): Actor {
  if (along === actor.along && depth === actor.depth) return actor;
  const facing = (along - actor.along || depth - actor.depth) > 0 ? 1 : -1;
  const gait = depth > 0 === actor.depth > 0 ? 'walks' : 'climbs';
  return { ...actor, along, depth, facing, gait, moves: actor.moves + 1 };
}

/** Moves each actor in `before` to its spot in `position`. If `before` is undefined, this makes new actors. */
export function recast(before: MineCast | undefined, position: TunnelPosition): MineCast {
  const { queue, side, cave } = position;
  const known = before && follow(before, position);
  const first = { left: -queue.length, middle: (1 - queue.length) / 2, right: 1 }[side];
  const place = (actor: Actor | undefined, id: number, along: number, depth: number): Actor => {
    if (actor) return move(actor, along, depth);
    return { id, letter: (queue + cave).charAt(id), along, depth, facing: along > 0 ? -1 : 1, moves: 0 };
  };
  return {
    queue: [...queue].map((_, index) => place(known?.queue[index], index, first + index, 0)),
    cave: [...cave].map((_, index) => place(known?.cave[index], queue.length + index, 0, cave.length - index)),
  };
}

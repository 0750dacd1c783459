import type { TunnelPosition } from '../../../games/tunnel/rules/mine-tunnel.js';

/** One figure on the stage. The rules know only letters, but an animation must know who went where. */
export interface Actor {
  readonly id: number;
  readonly letter: string;
  /** Places from the cave's mouth, toward the coal face. */
  readonly along: number;
  /** 0 in the tunnel, 1 at the top of the ladder, and more further into the cave. */
  readonly depth: number;
  readonly facing: 1 | -1;
  /** How it came here, if it has moved. */
  readonly gait?: 'walks' | 'climbs';
  /** Counts its moves, so that each can start the animation again. */
  readonly moves: number;
}

/** In the order of a `TunnelPosition`. */
export interface Cast {
  readonly queue: readonly Actor[];
  readonly cave: readonly Actor[];
}

const lettersOf = (actors: readonly Actor[]): string => actors.map(({ letter }) => letter).join('');

/** Who is who in the new position. After a leap, such as a restart, anyone with the right letter will do. */
function follow({ queue, cave }: Cast, position: TunnelPosition): Cast | undefined {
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

/** Places everyone, following each from the last position to this one. */
export function recast(before: Cast | undefined, position: TunnelPosition): Cast {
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

import type { TunnelView } from '../../games/tunnel/rules/mine-tunnel.js';

/** One miner on the stage. The rules know only crews, but an animation must know who went where. */
interface Actor {
  readonly id: number;
  readonly crew: string;
}

export interface Cast {
  readonly queue: readonly Actor[];
  readonly cave: readonly Actor[];
}

const crewsOf = (actors: readonly Actor[]): string => actors.map(({ crew }) => crew).join('');

/** Follows each miner from the last position to this one. After a leap, such as a restart, any of his crew will do. */
export function recast(before: Cast | undefined, view: TunnelView): Cast {
  const { queue, cave } = before ?? { queue: [...view.goal].map((crew, id) => ({ id, crew })), cave: [] };
  const left = view.side === 'left';
  const [atMouth, rest] = left ? [queue.slice(-1), queue.slice(0, -1)] : [queue.slice(0, 1), queue.slice(1)];
  const candidates: Cast[] = [
    { queue, cave },
    { queue: rest, cave: [...cave, ...atMouth] },
    { queue: left ? [...queue, ...cave.slice(-1)] : [...cave.slice(-1), ...queue], cave: cave.slice(0, -1) },
  ];
  const followed = candidates.find((cast) => crewsOf(cast.queue) === view.queue && crewsOf(cast.cave) === view.cave);
  if (followed) return followed;

  const free = [...queue, ...cave];
  const take = (crews: string): Actor[] =>
    [...crews].flatMap((crew) =>
      free.splice(
        free.findIndex((actor) => actor.crew === crew),
        1,
      ),
    );
  return { queue: take(view.queue), cave: take(view.cave) };
}

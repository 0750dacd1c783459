import FlatQueue from 'flatqueue';

interface Position {
  /** The board's signs without the members. */
  readonly ground: string;
  /** The Adventurer's, the Miner's and the Filler's; -1 for an absent helper. */
  readonly places: readonly number[];
  readonly moves: number;
}

const ENTERS = ['.?*$', '.#', '.O'];

/**
 * Par by plain A* over the three places and the cleared caves, guided by the Adventurer's distance from the treasure.
 * Gives up once it has seen `cap` positions.
 */
export function plainPar(rows: readonly string[], cap: number): number | undefined {
  const text = rows.join('|');
  const stride = (rows[0]?.length ?? 0) + 1;
  const treasure = text.indexOf('$');
  const distance = (cave: number): number =>
    Math.abs(Math.floor(cave / stride) - Math.floor(treasure / stride)) +
    Math.abs((cave % stride) - (treasure % stride));
  const fewest = new Map<string, number>();
  const queue = new FlatQueue<Position>();
  queue.push(
    { ground: text.replace(/[AMF]/g, '.'), places: [...'AMF'].map((sign) => text.indexOf(sign)), moves: 0 },
    0,
  );

  for (let position = queue.pop(); position && fewest.size < cap; position = queue.pop()) {
    if (position.places[0] === treasure) return position.moves;
    const moves = position.moves + 1;
    for (const [member, from] of position.places.entries()) {
      for (const to of from < 0 ? [] : [from - 1, from + 1, from - stride, from + stride]) {
        const sign = position.ground[to] ?? '|';
        if (position.places.includes(to) || !ENTERS[member]?.includes(sign)) continue;
        const clears = sign === '#' || sign === 'O';
        const ground = clears ? `${position.ground.slice(0, to)}.${position.ground.slice(to + 1)}` : position.ground;
        const places = position.places.with(member, to);
        const key = `${ground}${places}`;
        if (moves >= (fewest.get(key) ?? Number.POSITIVE_INFINITY)) continue;
        fewest.set(key, moves);
        queue.push({ ground, places, moves }, moves + distance(places[0] as number));
      }
    }
  }
  return undefined;
}

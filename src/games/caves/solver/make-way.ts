import FlatQueue from 'flatqueue';
import { MEMBERS, type Member, NOWHERE, type Places, WALKS } from './packed-board.js';
import type { PartialPlan } from './plans.js';

/** `impossible` means that there is surely no way. `too-many` means that the search met too many positions. */
type Passage = 'done' | 'impossible' | 'too-many';

/** The search is a weighted A*: the distance to the goal is multiplied by this, and added to the moves made. */
const GREED = 4;
/** A search may always visit this many positions, even with no budget left, because that takes little time. */
export const FREE_ROOM = 30_000;

/**
 * Adds moves to the plan that bring `member` to a cave where `distances` is 0, while the others step aside. A position
 * is only the three members' caves, as no obstacle on the way is cleared. Each search may visit `room` positions.
 */
export function makeWay(plan: PartialPlan, member: Member, distances: Int16Array, room: number): Passage {
  const others = MEMBERS.filter((other) => other !== member && plan.at[other] !== NOWHERE);
  const search = (start: Places, movers: readonly Member[]): Places[] | Passage =>
    searchPlaces(plan, start, member, movers, distances, room);

  // First try moving only two members. That nearly always works, and has far fewer positions to search.
  for (const other of others) {
    const way = search(plan.at, [member, other]);
    if (typeof way !== 'string') return follow(plan, way);
  }
  // If two members can't pass each other even with the third off the board, then all three can't either.
  for (const other of others) {
    const pair: Places = [NOWHERE, NOWHERE, NOWHERE];
    pair[member] = plan.at[member];
    pair[other] = plan.at[other];
    if (search(pair, [member, other]) === 'impossible') return 'impossible';
  }
  const way = search(plan.at, [member, ...others]);
  return typeof way === 'string' ? way : follow(plan, way);
}

function follow(plan: PartialPlan, way: readonly Places[]): Passage {
  for (const places of way) {
    for (const member of MEMBERS) if (places[member] !== plan.at[member]) plan.move(member, places[member]);
  }
  return 'done';
}

function searchPlaces(
  { board, ground }: PartialPlan,
  start: Places,
  member: Member,
  movers: readonly Member[],
  distances: Int16Array,
  room: number,
): Places[] | Passage {
  const size = ground.length;
  const pack = (places: Places): number => (places[0] * size + places[1]) * size + places[2];
  // `| 0` rounds down, and lets the engine store a cave's number as an integer, which keeps the whole solver fast.
  const unpack = (key: number): Places => [(key / size / size) | 0, ((key / size) % size) | 0, (key % size) | 0];
  const cameFrom = new Map<number, number>([[pack(start), -1]]);
  const queue = new FlatQueue<number>();
  queue.push(pack(start), GREED * (distances[start[member]] as number));

  while (queue.length > 0) {
    if (cameFrom.size > room || (cameFrom.size > FREE_ROOM && board.meter.exhausted())) return 'too-many';
    const priority = queue.peekValue() as number;
    const key = queue.pop() as number;
    const places = unpack(key);
    const distance = distances[places[member]] as number;
    if (distance === 0) {
      const way: Places[] = [];
      for (let each = key; each >= 0; each = cameFrom.get(each) as number) way.push(unpack(each));
      return way.reverse();
    }
    board.meter.spend(3 * movers.length);
    for (const mover of movers) {
      const from = places[mover];
      for (const side of board.sides) {
        const to = from + side;
        const enters = (ground[to] as number) & WALKS[mover] || (mover === member && distances[to] === 0);
        if (!enters || places.includes(to)) continue;
        places[mover] = to;
        const next = pack(places);
        if (!cameFrom.has(next)) {
          cameFrom.set(next, key);
          queue.push(next, priority + 1 + GREED * ((distances[places[member]] as number) - distance));
        }
        places[mover] = from;
      }
    }
  }
  return 'impossible';
}

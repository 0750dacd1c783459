// Path data for terrain that spans caves, at ten units to a cave.
import { beside, type Direction, type Place } from '../../../games/caves/rules/directions.js';

/** Caves that are drawn as one shape. */
export interface Mass {
  readonly caves: readonly Place[];
  has(place: Place): boolean;
}

/** Looks random, from 0 up to 1, but depends on the place alone, and so on nothing that is hidden. */
export function noise({ row, column }: Place, salt = 0): number {
  const mixed = Math.imul(row * 977 + column * 131 + salt * 7919 + 7, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) / 2 ** 24;
}

const numberOf = ({ row, column }: Place): number => row * 1000 + column;
const CLOCKWISE = ['N', 'E', 'S', 'W'] as const;
const turned = (side: Direction, quarters: number): Direction =>
  CLOCKWISE[(CLOCKWISE.indexOf(side) + quarters) % 4] ?? side;

export function massOf(caves: readonly Place[]): Mass {
  const numbers = new Set(caves.map(numberOf));
  return { caves, has: (place) => numbers.has(numberOf(place)) };
}

/** Sorts places into groups that touch side to side. */
export function groupsOf(places: readonly Place[]): Place[][] {
  const left = new Set(places.map(numberOf));
  return places.flatMap((first) => {
    if (!left.delete(numberOf(first))) return [];
    const group = [first];
    for (const place of group)
      for (const side of CLOCKWISE) {
        const next = beside(place, side);
        if (left.delete(numberOf(next))) group.push(next);
      }
    return [group];
  });
}

/** How an outline departs from the edges of its caves. Each direction says how far in that side lies. */
export interface Edging extends Readonly<Record<Direction, number>> {
  /** How much is cut from a corner. */
  readonly corner: number;
  readonly roughness: number;
}

/** The point `along` a cave's side, going clockwise, and `inward` of it. */
function pointOn({ row, column }: Place, side: Direction, along: number, inward: number): string {
  const [x = 0, y = 0] = {
    N: [along, inward],
    E: [10 - inward, along],
    S: [10 - along, 10 - inward],
    W: [inward, 10 - along],
  }[side];
  return `${(10 * column + x).toFixed(1)} ${(10 * row + y).toFixed(1)}`;
}

/** A mass's edge, holes included. It is nicked where two caves meet, so that they can still be counted. */
export function outline({ caves, has }: Mass, edging: Edging): string {
  const { corner, roughness } = edging;
  const walked = new Set<string>();
  const loopFrom = (first: Place, firstSide: Direction): string => {
    const points: string[] = [];
    let [cave, side] = [first, firstSide];
    const add = (along: number, depth: number): void => {
      const inward = edging[side] + roughness * (depth + noise(cave, Math.round(along) + side.charCodeAt(0)) - 0.5);
      points.push(pointOn(cave, side, along, inward));
    };
    while (!walked.has(side + numberOf(cave))) {
      walked.add(side + numberOf(cave));
      const [onward, back] = [turned(side, 1), turned(side, 3)];
      const ahead = beside(cave, onward);
      const start = has(beside(cave, back)) ? 0 : edging[back] + corner;
      const end = has(ahead) ? 10 : 10 - edging[onward] - corner;
      if (start) add(start, 0.3);
      for (const along of [1.6, 4, 6.2, 8.4]) if (along > start + 0.9 && along < end - 0.9) add(along, 0);
      if (!has(ahead)) {
        add(end, 0.3);
        side = onward;
      } else if (has(beside(ahead, side))) {
        add(10 + edging[back], 0);
        [cave, side] = [beside(ahead, side), back];
      } else {
        add(10, 0.9);
        cave = ahead;
      }
    }
    return points.length > 0 ? `M${points.join(' ')}z` : '';
  };
  return caves
    .flatMap((cave) => CLOCKWISE.map((side) => (has(beside(cave, side)) ? '' : loopFrom(cave, side))))
    .join('');
}

/** Repeats one of some small drawings in each cave. They use relative commands, and each `m` starts from the cave's corner. */
export function stamp(caves: readonly Place[], drawings: readonly string[], salt = 0): string {
  return caves
    .map((cave) =>
      drawings[Math.floor(noise(cave, salt) * drawings.length)]?.replaceAll(
        'm',
        `M${10 * cave.column} ${10 * cave.row}m`,
      ),
    )
    .join('');
}

/** The caves of a mass that have none of it on one side. */
export function facing({ caves, has }: Mass, side: Direction): Place[] {
  return caves.filter((cave) => !has(beside(cave, side)));
}

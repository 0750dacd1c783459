// These functions make SVG path data for terrain that covers several caves. A cave is ten units wide.
import { beside, type Direction, type Place } from '../../../games/caves/rules/directions.js';

/** A cluster is a group of caves that are drawn as one shape. */
export interface Cluster {
  readonly caves: readonly Place[];
  has(place: Place): boolean;
}

/** Returns a number from 0 up to 1 that looks random. It uses only the position, so it reveals nothing hidden. */
export function noiseAt({ row, column }: Place, salt = 0): number {
  const mixed = Math.imul(row * 977 + column * 131 + salt * 7919 + 7, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) / 2 ** 24;
}

const numberOf = ({ row, column }: Place): number => row * 1000 + column;
const CLOCKWISE = ['N', 'E', 'S', 'W'] as const;
const turned = (side: Direction, quarters: number): Direction =>
  CLOCKWISE[(CLOCKWISE.indexOf(side) + quarters) % 4] ?? side;

export function clusterOf(caves: readonly Place[]): Cluster {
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

/** This shapes the outline round a group of caves. N, E, S and W say how far each side of it is moved inward. */
export interface Edging extends Readonly<Record<Direction, number>> {
  /** This much is cut from each corner. */
  readonly corner: number;
  readonly roughness: number;
}

/** Returns the point that lies `along` units clockwise on a cave's side, and `inward` units inside that side. */
function pointOn({ row, column }: Place, side: Direction, along: number, inward: number): string {
  const [x = 0, y = 0] = {
    N: [along, inward],
    E: [10 - inward, along],
    S: [10 - along, 10 - inward],
    W: [inward, 10 - along],
  }[side];
  return `${(10 * column + x).toFixed(1)} ${(10 * row + y).toFixed(1)}`;
}

/**
 * Returns the SVG path around a cluster of caves, by following each edge clockwise back to its start. The outline has a
 * small notch where two caves meet, so that a player can still count the caves.
 */
export function outlineOf({ caves, has }: Cluster, edging: Edging): string {
  const { corner, roughness } = edging;
  const walked = new Set<string>();
  const loopFrom = (first: Place, firstSide: Direction): string => {
    const points: string[] = [];
    let [cave, side] = [first, firstSide];
    const add = (along: number, depth: number): void => {
      const inward = edging[side] + roughness * (depth + noiseAt(cave, Math.round(along) + side.charCodeAt(0)) - 0.5);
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

/** Returns an SVG path with one of `drawings` for each cave. Each `m` command starts at the cave's corner. */
export function stamp(caves: readonly Place[], drawings: readonly string[], salt = 0): string {
  const stamps = caves.map((cave) => {
    const drawing = drawings[Math.floor(noiseAt(cave, salt) * drawings.length)];
    return drawing?.replaceAll('m', `M${10 * cave.column} ${10 * cave.row}m`);
  });
  return stamps.join('');
}

/** Returns the caves of a cluster that have no neighbour in the cluster on the given side. */
export function exposedTo({ caves, has }: Cluster, side: Direction): Place[] {
  return caves.filter((cave) => !has(beside(cave, side)));
}

// This folder makes a floor, which is a board of Caves. Each floor has a short way to the stair through a lair or two,
// a longer way that needs digging, and prizes that lie off both. Boards are drawn at random until one fits.
// This file decides which floor a seed gives, so its results must never change.

import { Dice } from '../../core/dice.js';
import { ALL_CAVES, apart, distances, type Grid, NEIGHBOURS, NO_WAY, SIDE, walks } from './grid.js';

const CLUTTER = `${'#'.repeat(9)}${'O'.repeat(6)}${'='.repeat(9)}`;
/** Each floor adds these signs. A plate (_) also brings a gate. A boulder (@) rules out hidden teleports (?). */
const EXTRAS = ['', '@', '_', '11??', '_11??'];
const TWINS_APART = 5;
/** A gate must shorten the way to some prize by at least this many steps. */
const GATE_SAVES = 6;
const FURNISHINGS = 8;
const LEAST_APART = 7;
/** The way round the lairs is at most this many steps longer, or no player would take it. */
const LONGEST_WAY_ROUND = 12;
/** Getting a cave dug or filled costs about this many steps. */
const DIGGING = 4;

/** The way through the lairs saves at least this many steps. */
const SHORT_CUT = 6;

/** The Adventurer walks over these signs with no help and no battle. */
const HER_FLOOR = '.!C~?1_$';
const LAIRS = 'XYZ';

/** Each prize lies between `least` and `most` steps out of the way. */
const PRIZES: readonly (readonly [sign: string, least: number, most: number])[] = [
  ['C', 8, 26],
  ['~', 6, 22],
  ['!', 2, 7],
  ['!', 6, 14],
];

/** A Layout is a floor with its team, its stair and the lairs on the way, but no prizes yet. */
interface Layout {
  readonly grid: Grid;
  readonly way: readonly number[];
  /** These are the signs of the lairs that are still to be placed. */
  readonly lairs: readonly string[];
}

/** Returns the rows of a floor's board. Floors are counted from 1. */
export function generateFloor(seed: string, floor: number): string[] {
  const dice = Dice.fromSeed(seed, `floor ${floor}`);
  // A sealed chest can be reached only through the great lair.
  const sealed = dice.between(1, 5) <= 2;
  for (;;) {
    const layout = layOut(dice, sealed);
    // A good layout is rare, so placing the prizes on it is tried several times.
    for (let tries = 0; layout && tries < FURNISHINGS; tries++) {
      const grid = furnish(layout, dice, EXTRAS[floor - 1] ?? '', sealed);
      if (grid && keepsPromises(grid))
        return Array.from({ length: SIDE }, (_, row) => grid.slice(row * SIDE, (row + 1) * SIDE).join(''));
    }
  }
}

function keepsPromises(grid: Grid): boolean {
  const saved = leastStepsInPeace(grid) - stepsFighting(grid);
  return saved >= SHORT_CUT && saved <= LONGEST_WAY_ROUND && isOpen(grid);
}

function layOut(dice: Dice, sealed: boolean): Layout | undefined {
  const grid = dice.shuffle([...CLUTTER.padEnd(ALL_CAVES.length, '.')]);
  const start = dice.between(0, 2 * SIDE - 1);
  const way = wayBetween(start, dice.pick(ALL_CAVES.filter((cave) => apart(start, cave) >= LEAST_APART)), dice);
  for (const cave of way) grid[cave] = '.';
  grid[start] = 'A';
  grid[way.at(-1) ?? 0] = '$';

  // The last lairs in this list go on the way to the stair, and the first is kept to guard the chest.
  const lairs = sealed ? ['Z', ...dice.shuffle(['X', 'Y'])] : dice.shuffle(['X', 'Y', 'Z']);
  for (const cave of dice.shuffle(way.slice(2, -1)).slice(0, dice.between(1, 2))) grid[cave] = lairs.pop() ?? '';
  const put = placerOn(grid, way, dice);
  const placed = ['M', 'F'].every((helper) => put(helper, (cave) => apart(start, cave) <= 4) !== undefined);
  return placed && keepsPromises(grid) ? { grid, way, lairs } : undefined;
}

/** Returns a function that puts a sign on a random cave that fits and is off the way, and returns that cave. */
function placerOn(grid: Grid, way: readonly number[], dice: Dice) {
  return (sign: string, fits: (cave: number) => boolean): number | undefined => {
    const free = ALL_CAVES.filter((cave) => '.#O'.includes(grid[cave] ?? '') && !way.includes(cave) && fits(cave));
    const cave = free.length > 0 ? dice.pick(free) : undefined;
    if (cave !== undefined) grid[cave] = sign;
    return cave;
  };
}

function furnish({ grid: bare, way, lairs }: Layout, dice: Dice, extras: string, sealed: boolean): Grid | undefined {
  const grid = [...bare];
  const put = placerOn(grid, way, dice);
  const extraSteps = detoursOn(grid, way.length - 1);
  const helpers = [walks(grid, 'M', '.AF#'), walks(grid, 'F', '.AMO')];
  const prizes = PRIZES.map(([sign, least, most]) =>
    put(sign, (cave) => {
      // A helper may fetch a flask too, so a flask must be just as far from each helper.
      const isClose = sign === '!' && helpers.some((steps) => (steps[cave] ?? NO_WAY) < least);
      return !isClose && extraSteps(cave) >= least && extraSteps(cave) <= most;
    }),
  );
  // The other lairs stand beside the prizes.
  const guards = lairs.map((sign, index) => put(sign, (cave) => apart(cave, prizes[index] ?? 0) === 1));
  const walls = sealed ? (NEIGHBOURS[prizes[0] ?? 0] ?? []).filter((cave) => !'Z='.includes(grid[cave] ?? '')) : [];
  const sealing = walls.map((wall) => put('=', (cave) => cave === wall));
  if ([...prizes, ...guards, ...sealing].includes(undefined)) return undefined;
  const fitted = [...extras].every((sign) => {
    const fits = usesOf(sign, grid);
    return put(sign, (cave) => grid[cave] === '.' && fits(cave)) !== undefined;
  });
  return fitted && (!extras.includes('_') || addGate(grid, dice, walls)) ? grid : undefined;
}

/** Returns a test for the caves in which a piece of deep terrain would be useful. */
function usesOf(sign: string, grid: Grid): (cave: number) => boolean {
  const near = (other: string, cave: number, most: number): boolean => apart(grid.indexOf(other), cave) <= most;
  // A boulder must be placed so that one push sends it into a pit.
  const isLinedUp = (cave: number): boolean =>
    (NEIGHBOURS[cave] ?? []).some(
      (pit) => grid[pit] === 'O' && NEIGHBOURS[cave]?.includes(2 * cave - pit) && grid[2 * cave - pit] === '.',
    );
  if (sign === '@') return isLinedUp;
  if (sign === '_') return (cave) => near('M', cave, 2) || near('F', cave, 2);
  if (sign === '1') return (cave) => !grid.includes('1') || !near('1', cave, TWINS_APART - 1);
  return () => true;
}

/** Turns one cave of bedrock into a gate that is a short cut to a prize. It returns false if no cave would do. */
function addGate(grid: Grid, dice: Dice, kept: readonly number[]): boolean {
  const prizes = ALL_CAVES.filter((cave) => 'C~!'.includes(grid[cave] ?? ''));
  const [start, costs] = [grid.indexOf('A'), ALL_CAVES.map(costOn(grid))];
  const stepsWith = (open: number): number[] =>
    distances(start, (cave) => (cave === open ? 1 : (costs[cave] as number)));
  const before = stepsWith(start);
  const gate = dice.shuffle(ALL_CAVES.filter((cave) => grid[cave] === '=' && !kept.includes(cave))).find((cave) => {
    const after = stepsWith(cave);
    return prizes.some((prize) => (before[prize] ?? 0) - (after[prize] ?? 0) >= GATE_SAVES);
  });
  if (gate !== undefined) grid[gate] = '|';
  return gate !== undefined;
}

/** Picks one of the shortest ways between two caves, ignoring all obstacles. */
function wayBetween(start: number, end: number, dice: Dice): number[] {
  const way = [start];
  for (let cave = start; cave !== end; way.push(cave)) {
    const here = cave;
    cave = dice.pick(NEIGHBOURS[here]?.filter((next) => apart(next, end) < apart(here, end)) ?? []);
  }
  return way;
}

/** Returns a function that estimates the extra steps of going to the stair by way of a given cave. */
function detoursOn(grid: Grid, shortest: number): (cave: number) => number {
  const cost = costOn(grid);
  const [there, back] = [distances(grid.indexOf('A'), cost), distances(grid.indexOf('$'), cost)];
  return (cave) => (there[cave] ?? NO_WAY) + (back[cave] ?? NO_WAY) - 2 * (cost(cave) - 1) - shortest;
}

/** Returns a function that estimates the steps needed to bring the Adventurer into a given cave from beside it. */
function costOn(grid: Grid): (cave: number) => number {
  return (cave) => ('=$'.includes(grid[cave] ?? '') ? NO_WAY : '#O'.includes(grid[cave] ?? '') ? DIGGING : 1);
}

/** Returns the steps to the stair through the lairs, if the helpers stay where they are. */
function stepsFighting(grid: Grid): number {
  return walks(grid, 'A', HER_FLOOR + LAIRS)[grid.indexOf('$')] as number;
}

/**
 * Returns a lower bound on the steps to the stair without a battle. It counts the Adventurer's steps, and one helper's
 * walk to the farthest obstacle on her way and off it again. Gates and boulders count as free.
 */
function leastStepsInPeace(grid: Grid): number {
  const barred = (cave: number): boolean => `=${LAIRS}`.includes(grid[cave] as string);
  const twins = ALL_CAVES.filter((cave) => grid[cave] === '1');
  const reach = (from: number): number[] => distances(from, (cave) => (barred(cave) ? NO_WAY : 1));
  // Twin teleports are linked, so a helper who reaches one twin can go on from the other.
  const [miner, filler] = [reach(grid.indexOf('M')), reach(grid.indexOf('F'))];
  const toTwin = Math.min(...twins.flatMap((twin) => [miner[twin] as number, filler[twin] as number]));
  const fromTwins = twins.map(reach);
  const help = ALL_CAVES.map((cave) => {
    const helper = grid[cave] === '#' ? miner : grid[cave] === 'O' && !grid.includes('@') ? filler : undefined;
    return helper ? 1 + Math.min(helper[cave] as number, ...fromTwins.map((far) => toTwin + (far[cave] as number))) : 0;
  });
  const totals = [...new Set(help)].map((most) => {
    const steps = distances(grid.indexOf('A'), (cave) => (barred(cave) || (help[cave] as number) > most ? NO_WAY : 1));
    return most + (steps[grid.indexOf('$')] as number);
  });
  return Math.min(...totals);
}

/** Returns the floor as it would be after the Miner and the Filler had opened every cave that they can reach. */
function dugOut(grid: Grid): Grid {
  const dug = [...grid];
  const dig = (helper: string, obstacle: string): boolean => {
    const reached = walks(dug, helper, `.!_${obstacle}`);
    const opened = ALL_CAVES.filter((cave) => dug[cave] === obstacle && (reached[cave] as number) < NO_WAY);
    for (const cave of opened) dug[cave] = '.';
    return opened.length > 0;
  };
  while ([dig('M', '#'), dig('F', 'O')].includes(true));
  return dug;
}

/** Returns whether the stair can be reached with no battle, and every prize and lair can be reached somehow. */
function isOpen(grid: Grid): boolean {
  const dug = dugOut(grid);
  if (walks(dug, 'A', HER_FLOOR)[grid.indexOf('$')] === NO_WAY) return false;
  // The stair ends the floor, so nothing may lie behind it.
  const reached = walks(dug, 'A', HER_FLOOR.replace('$', '') + LAIRS);
  return ALL_CAVES.every((cave) => !`!C~${LAIRS}`.includes(grid[cave] as string) || (reached[cave] as number) < NO_WAY);
}

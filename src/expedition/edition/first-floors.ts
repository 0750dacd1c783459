// This file makes a floor by the first rules. A floor has a short path to the stair through one or two lairs of
// monsters, a longer path that needs digging, and prizes away from both paths. Random boards are tried until one is
// good. `second-floors.ts` uses some of these functions too. Their results must never change.

import { Dice } from '../../core/dice.js';
import { ALL_CAVES, apart, distances, type Grid, NEIGHBOURS, NO_WAY, SIDE, walks } from '../floor/grid.js';

const CLUTTER = `${'#'.repeat(9)}${'O'.repeat(6)}${'='.repeat(9)}`;
/** Floors 1 to 5 add these map characters. A plate (_) adds a gate. Boulders (@) exclude hidden teleports (?). */
const EXTRAS = ['', '@', '_', '11??', '_11??'];
const TWINS_APART = 5;
/** A gate must shorten the way to some prize by at least this many steps. */
const GATE_SAVES = 6;
const FURNISHINGS = 8;
const LEAST_APART = 7;
/** The path that avoids all battles is at most this many steps longer. Otherwise no player would choose it. */
const LONGEST_WAY_ROUND = 12;
/** Clearing a rock or filling a pit costs about this many steps. */
const DIGGING = 4;

/** The path through the lairs of monsters is at least this many steps shorter than the path around them. */
const SHORT_CUT = 6;

/** The Adventurer can walk over these map characters with no digging and no battle. */
const HER_FLOOR = '.!C~?1_$';
const LAIRS = 'XYZ';

/** Reaching each prize (chest C, spring ~, oil flask !) adds from `least` to `most` steps to the path to the stair. */
const PRIZES: readonly (readonly [sign: string, least: number, most: number])[] = [
  ['C', 8, 26],
  ['~', 6, 22],
  ['!', 2, 7],
  ['!', 6, 14],
];

/** A Layout is a floor with no prizes yet. It has the team, the stair, and the lairs on `way` (the direct path). */
interface Layout {
  readonly grid: Grid;
  readonly way: readonly number[];
  /** These are the map characters of the lairs that are not on the grid yet. */
  readonly lairs: readonly string[];
}

/** Returns the rows of a floor's board. Floors are counted from 1. */
export function generateFloor(seed: string, floor: number): string[] {
  const dice = Dice.fromSeed(seed, `floor ${floor}`);
  // On 2 floors in 5 the chest is sealed: walls surround it, so the only way in is through the strongest lair.
  const sealed = dice.between(1, 5) <= 2;
  for (;;) {
    const layout = layOut(dice, sealed);
    // A good layout is rare, so try several times to add the prizes to it before making another layout.
    for (let tries = 0; layout && tries < FURNISHINGS; tries++) {
      const grid = furnish(layout, dice, EXTRAS[floor - 1] ?? '', sealed);
      if (grid && keepsPromises(grid))
        return Array.from({ length: SIDE }, (_, row) => grid.slice(row * SIDE, (row + 1) * SIDE).join(''));
    }
  }
}

/** Returns the fewest steps that the way through the lairs saves, compared with any way round them. */
export function stepsSavedByFighting(grid: Grid): number {
  return leastStepsInPeace(grid) - stepsFighting(grid);
}

function keepsPromises(grid: Grid): boolean {
  const saved = stepsSavedByFighting(grid);
  return saved >= SHORT_CUT && saved <= LONGEST_WAY_ROUND && isOpen(grid);
}

function layOut(dice: Dice, sealed: boolean): Layout | undefined {
  const grid = dice.shuffle([...CLUTTER.padEnd(ALL_CAVES.length, '.')]);
  const start = dice.between(0, 2 * SIDE - 1);
  const way = wayBetween(start, dice.pick(ALL_CAVES.filter((cave) => apart(start, cave) >= LEAST_APART)), dice);
  for (const cave of way) grid[cave] = '.';
  grid[start] = 'A';
  grid[way.at(-1) ?? 0] = '$';

  // The last one or two lairs in this list are put on the path to the stair. The first lair will guard the chest.
  const lairs = sealed ? ['Z', ...dice.shuffle(['X', 'Y'])] : dice.shuffle(['X', 'Y', 'Z']);
  for (const cave of dice.shuffle(way.slice(2, -1)).slice(0, dice.between(1, 2))) grid[cave] = lairs.pop() ?? '';
  const put = placerOn(grid, way, dice);
  const placed = ['M', 'F'].every((helper) => put(helper, (cave) => apart(start, cave) <= 4) !== undefined);
  return placed && keepsPromises(grid) ? { grid, way, lairs } : undefined;
}

/** Returns a function that puts a map character on a random free cave that passes `fits` and is not in `way`. */
export function placerOn(grid: Grid, way: readonly number[], dice: Dice) {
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
      // The Miner or the Filler can also fetch an oil flask (!), so a flask must be `least` steps from both of them.
      const isClose = sign === '!' && helpers.some((steps) => (steps[cave] ?? NO_WAY) < least);
      return !isClose && extraSteps(cave) >= least && extraSteps(cave) <= most;
    }),
  );
  // Put each remaining lair of monsters next to a prize.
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

/** Returns a function that says whether a boulder (@), a plate (_) or a teleport (1) would be useful in a cave. */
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

/** Turns one wall (=) into a gate (|) that shortens the path to a prize. Returns false if no wall is suitable. */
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
export function wayBetween(start: number, end: number, dice: Dice): number[] {
  const way = [start];
  for (let cave = start; cave !== end; way.push(cave)) {
    const here = cave;
    cave = dice.pick(NEIGHBOURS[here]?.filter((next) => apart(next, end) < apart(here, end)) ?? []);
  }
  return way;
}

/** Returns a function that estimates how many extra steps the walk to the stair needs if it visits a given cave. */
export function detoursOn(grid: Grid, shortest: number): (cave: number) => number {
  const cost = costOn(grid);
  const [there, back] = [distances(grid.indexOf('A'), cost), distances(grid.indexOf('$'), cost)];
  return (cave) => (there[cave] ?? NO_WAY) + (back[cave] ?? NO_WAY) - 2 * (cost(cave) - 1) - shortest;
}

/** Returns a function that estimates the steps needed to bring the Adventurer into a given cave from beside it. */
function costOn(grid: Grid): (cave: number) => number {
  return (cave) => ('=$'.includes(grid[cave] ?? '') ? NO_WAY : '#O'.includes(grid[cave] ?? '') ? DIGGING : 1);
}

/** Counts the Adventurer's steps to the stair if she fights through the lairs, and nobody digs or fills. */
function stepsFighting(grid: Grid): number {
  return walks(grid, 'A', HER_FLOOR + LAIRS)[grid.indexOf('$')] as number;
}

/**
 * Returns a lower bound on the steps to the stair without a battle. It adds the Adventurer's steps to one helper's walk
 * to the farthest rock or pit on her path, and one step off that cave. Gates and boulders cost nothing here.
 */
function leastStepsInPeace(grid: Grid): number {
  const barred = (cave: number): boolean => `=${LAIRS}`.includes(grid[cave] as string);
  const twins = ALL_CAVES.filter((cave) => grid[cave] === '1');
  const reach = (from: number): number[] => distances(from, (cave) => (barred(cave) ? NO_WAY : 1));
  // The two teleports marked 1 are linked, so a helper who reaches one of them can continue from the other.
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
export function isOpen(grid: Grid): boolean {
  const dug = dugOut(grid);
  if (walks(dug, 'A', HER_FLOOR)[grid.indexOf('$')] === NO_WAY) return false;
  // Stepping on the stair ends the floor, so every prize and lair must be reachable without crossing the stair.
  const reached = walks(dug, 'A', HER_FLOOR.replace('$', '') + LAIRS);
  return ALL_CAVES.every((cave) => !`!C~${LAIRS}`.includes(grid[cave] as string) || (reached[cave] as number) < NO_WAY);
}

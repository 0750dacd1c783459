// This file makes a floor by the second rules. The first three rows are a vault from `vaults.ts`, which holds the team and
// the floor's trick. The other four rows are drawn at random until they are good: a short way to the stair leads through
// a lair, and a longer way needs digging. Last, the floor is turned or mirrored.

import { Dice } from '../../core/dice.js';
import type { FloorPlan } from '../floor/floor.js';
import { ALL_CAVES, apart, type Grid, NO_WAY, placeOfCave, SIDE, walks } from '../floor/grid.js';
import { DEEP_FLOOR, FLASK_OIL, FLOORS } from '../model/constants.js';
import { memory } from '../model/lists.js';
import type { TrickView } from '../model/view.js';
import { detoursOn, isOpen, placerOn, stepsSavedByFighting, wayBetween } from './first-floors.js';
import type { Conditions } from './ladder.js';
import { VAULTS, type Vault } from './vaults.js';

const VAULT_CAVES = 3 * SIDE;
const CLUTTER = '#####OOO====';
const LEAST_APART = 6;
/** The way through the lairs saves from `least` to `most` steps. */
const SHORT_CUT = { least: 4, most: 12 };
/** Floors 1 to 3 have three different kinds of trick. Puzzles are short at first, and long on the deep floors. */
const KINDS: readonly TrickView['kind'][] = ['boulder', 'gate', 'twins'];
const MIDDLING_PUZZLE = 8;
/** A floor is drawn this many times with one vault before another vault is picked. */
const TRIES = 200;

/** A review and a reopened game ask for the same floors again. */
const remembered = memory<ReturnType<typeof draw>>(20);

/** Returns a floor. Floors are counted from 1. */
export function planFloor(seed: string, floor: number, { hasLooseFlask, hasDryFloor }: Conditions): FloorPlan {
  const { grid, vault, prize, turn } = remembered(`${floor} ${seed}`, () => draw(seed, floor));
  const isMissing = (sign: string): boolean =>
    (sign === '!' && !hasLooseFlask) || (sign === '~' && hasDryFloor && floor === DEEP_FLOOR);
  const signs = turn.map((cave) => (isMissing(grid[cave] ?? '') ? '.' : grid[cave])).join('');
  return {
    board: Array.from({ length: SIDE }, (_, row) => signs.slice(row * SIDE, (row + 1) * SIDE)),
    trick: {
      kind: vault.kind,
      prize: prize === 'C' ? 'chest' : 'spring',
      at: placeOfCave(signs.indexOf(prize)),
      moves: vault.moves,
    },
    hoards: hoardsOn(seed, floor),
  };
}

/** One lair holds a flask. On the last floor, XP may come too late for a level, so there every lair holds one. */
function hoardsOn(seed: string, floor: number): number[] {
  const flasks = floor === FLOORS ? [1, 1, 1] : Dice.fromSeed(seed, `hoard ${floor}`).shuffle([1, 0, 0]);
  return flasks.map((each) => each * FLASK_OIL);
}

function draw(seed: string, floor: number) {
  const dice = Dice.fromSeed(seed, `floor ${floor}`);
  const kind = Dice.fromSeed(seed, 'tricks').shuffle(KINDS)[floor - 1];
  const vaults = VAULTS.filter((each) => each.kind === (kind ?? each.kind)).filter(({ moves }) =>
    floor < DEEP_FLOOR ? moves <= MIDDLING_PUZZLE : moves >= MIDDLING_PUZZLE,
  );
  // The vault never holds the spring on the first floor, where nobody is wounded yet, or on a floor that may be dry.
  const [prize, otherPrize] = floor > 1 && floor !== DEEP_FLOOR && dice.between(1, 3) === 1 ? ['~', 'C'] : ['C', '~'];
  for (;;) {
    const vault = dice.pick(vaults);
    for (let tries = 0; tries < TRIES; tries++) {
      const drawn = furnish(vault, otherPrize, dice);
      if (!drawn) continue;
      const grid = [...vault.signs.replace('C', prize), ...drawn.slice(VAULT_CAVES)];
      return { grid, vault, prize, turn: turning(dice) };
    }
  }
}

/** Draws the rows below a vault. The vault's boulder, gate and prize count as walls, so no promise depends on them. */
function furnish(vault: Vault, prize: string, dice: Dice): Grid | undefined {
  const shut = vault.signs.replace(/[@|C]/g, '=');
  const grid = [...shut, ...dice.shuffle([...CLUTTER.padEnd(ALL_CAVES.length - VAULT_CAVES, '.')])];
  const [start, inVault] = [shut.indexOf('A'), walks([...shut.padEnd(ALL_CAVES.length, '=')], 'A', '._')];
  const doors = ALL_CAVES.slice(VAULT_CAVES, VAULT_CAVES + SIDE).filter((cave) => inVault[cave - SIDE] !== NO_WAY);
  const stair = dice.pick(ALL_CAVES.slice(VAULT_CAVES + SIDE).filter((cave) => apart(start, cave) >= LEAST_APART));
  const way = wayBetween(dice.pick(doors), stair, dice);
  for (const cave of way) grid[cave] = '.';
  grid[stair] = '$';
  const lairs = dice.shuffle(['X', 'Y', 'Z']);
  for (const cave of dice.shuffle(way.slice(1, -1)).slice(0, dice.between(1, 2))) grid[cave] = lairs.pop() ?? '';
  if (!hasShortCut(grid)) return undefined;

  const put = placerOn(grid, [...way, ...ALL_CAVES.slice(0, VAULT_CAVES)], dice);
  const extraSteps = detoursOn(grid, apart(start, stair));
  const aside = (sign: string, least: number, most: number): number | undefined =>
    put(sign, (cave) => cave >= VAULT_CAVES + SIDE && extraSteps(cave) >= least && extraSteps(cave) <= most);
  const prizes = [aside(prize, 6, 18), aside('!', 2, 10)];
  const guards = lairs.map((sign, index) =>
    put(sign, (cave) => cave >= VAULT_CAVES + SIDE && apart(cave, prizes[index] ?? 0) === 1),
  );
  const isGood = ![...prizes, ...guards].includes(undefined) && hasShortCut(grid) && isOpen(grid);
  return isGood ? grid : undefined;
}

function hasShortCut(grid: Grid): boolean {
  const saved = stepsSavedByFighting(grid);
  return saved >= SHORT_CUT.least && saved <= SHORT_CUT.most;
}

/** Picks one of the eight ways to turn or mirror a floor. For each cave, it returns the cave that is moved there. */
function turning(dice: Dice): number[] {
  const [flipsRows, flipsColumns, swaps] = [1, 2, 3].map(() => dice.between(0, 1));
  return ALL_CAVES.map(placeOfCave).map(({ row, column }) => {
    const [down, across] = [flipsRows ? SIDE - 1 - row : row, flipsColumns ? SIDE - 1 - column : column];
    return swaps ? across * SIDE + down : down * SIDE + across;
  });
}

import type { TunnelMove } from '../../../../games/tunnel/rules/mine-tunnel.js';
import { below, type Check, doing, expect, fail, NOT_SHARED, pick, show, shrink } from '../../../guest/kit.js';
import { METHODS, MOVES } from '../interface/moves.js';
import { crewChecks, FILE } from './crews.js';
import { checkRule, MOVING, moveChecks } from './moves.js';
import {
  ALL_CREWS,
  ALL_FACTS,
  type Chart,
  chartOf,
  EARLY_FACTS,
  GETTERS,
  inEachPosition,
  making,
  type Position,
  playAnother,
  playThrough,
  solvedIn,
  Trial,
} from './positions.js';

const SOLVED = 'isSolved is true exactly when the cave is empty and every orange miner is left of every blue miner.';
const GAMES_PER_CHART = 3;
const MOVES_PER_GAME = 50;

function checkTwoTunnels(): void {
  const chart = chartOf({ blue: 1, orange: 2 });
  const otherChart = chartOf({ blue: 2, orange: 3 });
  const moves: TunnelMove[] = ['left', 'enter', 'right', 'leave'];
  playThrough(chart, moves, EARLY_FACTS, 'This check needs that move first.');
  doing(`${making(chart)}, after another tunnel has been played`);
  const first = new Trial(chart);
  const expectUnchanged = (trial: Trial, which: string): void => {
    const difference = trial.difference(EARLY_FACTS);
    if (difference) fail(`in the ${which} tunnel, ${difference} ${NOT_SHARED}`);
  };
  expectUnchanged(first, 'new');
  for (const move of moves) {
    doing(`Making ${making(chart)} and then ${making(otherChart)}`);
    const second = new Trial(otherChart);
    expectUnchanged(first, 'first');
    doing(`MineTunnel.${METHODS[move]}, in the first of two tunnels`);
    const difference = first.play(move, EARLY_FACTS);
    if (difference) fail(`${difference} ${NOT_SHARED}`);
    expectUnchanged(second, 'second');
  }
}

function checkSolved(trial: Trial): void {
  const { solved, cave } = trial.position;
  const got = trial.tunnel.isSolved();
  const lacks = cave ? 'The cave must be empty.' : 'Every orange miner must be left of every blue miner.';
  const why = solved ? 'The crews have passed each other, and the side does not matter.' : lacks;
  if (got !== solved) trial.fail(`expected ${solved}, got ${show(got)}. ${why}`);
}

/** Asks `isSolved` after a larger tunnel has been made, and again after another one has been solved. */
function checkSolvedBesideOthers(): void {
  const other = chartOf({ blue: 3, orange: 3 });
  for (const [position, what] of [
    [other.positions[0] as Position, 'made'],
    [solvedIn(other), 'solved'],
  ] as const) {
    const test = (trial: Trial): void => {
      playAnother(other, position);
      // If the miners themselves are shared, the check of two tunnels says so.
      if (!trial.difference(EARLY_FACTS)) expect(trial.tunnel.isSolved(), trial.position.solved, NOT_SHARED);
    };
    inEachPosition(`MineTunnel.isSolved, after a second tunnel was ${what}`, () => true, test, ALL_CREWS.slice(0, 3));
  }
}

function checkAskingTwice({ tunnel }: Trial): void {
  const askAll = (): unknown[] => ALL_FACTS.map((fact) => tunnel[GETTERS[fact]]());
  const [first, second] = [askAll(), askAll()];
  for (const [index, fact] of ALL_FACTS.entries()) {
    if (Object.is(first[index], second[index])) continue;
    const why = 'One of these methods changes a field. Note that reverse, sort and pop change their array.';
    fail(`${GETTERS[fact]}() gave ${show(first[index])}, and then ${show(second[index])}. ${why}`);
  }
}

/** A game is random from the start, or it begins with a shortest win that has some refused moves mixed in. */
function randomGame(chart: Chart, aimsToWin: boolean): TunnelMove[] {
  const win = aimsToWin ? solvedIn(chart).path : [];
  // A move that has just been made is refused if it is tried again, so the win is not spoiled.
  const moves = win.flatMap((move) => (below(3) === 0 ? [move, move] : [move]));
  while (moves.length < (aimsToWin ? win.length + 12 : MOVES_PER_GAME)) moves.push(pick(MOVES));
  return moves;
}

function checkWholeGames(): void {
  for (const chart of ALL_CREWS.map(chartOf)) {
    const goesWrong = (moves: readonly TunnelMove[]): boolean => {
      doing(`A whole game with ${making(chart)}`);
      try {
        const trial = new Trial(chart);
        return moves.some((move) => trial.play(move, ALL_FACTS));
      } catch {
        return true;
      }
    };
    for (let game = 0; game < GAMES_PER_CHART; game++) {
      const moves = randomGame(chart, game === 0);
      if (!goesWrong(moves)) continue;
      const why =
        'A move depends only on where the miners stand now. Look for a field that an earlier call left wrong.';
      playThrough(chart, shrink(moves, goesWrong), ALL_FACTS, why);
      fail('it went wrong once, but not when it was played again. A tunnel must not depend on chance or on others.');
    }
  }
}

const beforeWholeGames: readonly Check[] = [
  {
    name: 'Two tunnels share nothing: a move in one leaves the other as it was.',
    file: FILE,
    member: 'constructor',
    restsOn: MOVING,
    run: checkTwoTunnels,
  },
  {
    name: SOLVED,
    file: FILE,
    member: 'isSolved',
    restsOn: MOVING,
    run() {
      inEachPosition('MineTunnel.isSolved', ({ solved }) => !solved, checkSolved);
      inEachPosition('MineTunnel.isSolved', ({ solved }) => solved, checkSolved);
      checkSolvedBesideOthers();
    },
  },
  {
    name: 'Once the tunnel is solved, every move is refused.',
    file: FILE,
    restsOn: [...MOVING, SOLVED],
    run: () => checkRule({ moves: MOVES, appliesTo: ({ solved }) => solved, why: () => 'The tunnel is solved.' }),
  },
  {
    name: 'The four getters and isSolved change nothing.',
    file: FILE,
    member: 'isSolved',
    restsOn: MOVING,
    run: () =>
      inEachPosition('Calling every getter and isSolved twice', () => true, checkAskingTwice, ALL_CREWS.slice(0, 6)),
  },
];

export const wholeTunnelChecks: readonly Check[] = [
  ...beforeWholeGames,
  {
    name: 'Whole games follow these rules, whatever the order of the moves.',
    file: FILE,
    last: true,
    restsOn: [...crewChecks.slice(0, 2), ...moveChecks, ...beforeWholeGames].map(({ name }) => name),
    run: checkWholeGames,
  },
];

import type { TunnelMove } from '../../../../games/tunnel/rules/mine-tunnel.js';
import { type Check, doing, expect, fail, NOT_SHARED, show } from '../../../guest/kit.js';
import type { Scene } from '../../../scene.js';
import { METHODS, MOVES } from '../interface/moves.js';
import { MinePuzzleCLI } from '../model/mine-puzzle-cli.js';
import {
  ALL_CREWS,
  type Chart,
  chartOf,
  EARLY_FACTS,
  inWords,
  making,
  type Position,
  solvedIn,
  Trial,
} from './positions.js';

const FILE = 'mine-puzzle-cli.ts';
const NUMBERS = 'The lines 1, 2, 3 and 4 call moveLeft, moveRight, enterCave and leaveCave, once each.';
const USE_PRINT = 'Call the print function that the constructor was given. console.log does not count.';

const MOVE_LINES = ['1', '2', '3', '4'];
const OTHER_LINES = [
  '',
  ' ',
  '0',
  '6',
  '-1',
  '12',
  '55',
  '1 2',
  '1.5',
  '01',
  '1.0',
  '05',
  '2x',
  '5x',
  'left',
  'quit',
  'constructor',
];

const moveOf = (line: string): TunnelMove | undefined => MOVES[MOVE_LINES.indexOf(line.trim())];

/** Holds one of the student's menus, with its tunnel and what it has printed. */
class Sitting {
  readonly trial: Trial;
  readonly #menu: MinePuzzleCLI;
  readonly #typed: string[] = [];
  hasPrinted = false;

  constructor(chart: Chart) {
    doing(`new MinePuzzleCLI(${making(chart)}, print)`);
    this.trial = new Trial(chart);
    this.#menu = new MinePuzzleCLI(this.trial.tunnel, (line) => {
      this.hasPrinted ||= String(line).trim() !== '';
    });
    doing(`MinePuzzleCLI.start, with ${making(chart)}`);
    this.hasPrinted = false;
    this.#menu.start();
  }

  /** Types a line, and returns what `execute` returned. */
  type(line: string): boolean {
    doing(`MinePuzzleCLI.execute(${show(line)}), ${inWords(this.trial.position)}`);
    const move = moveOf(line);
    if (move) this.trial.expectMove(move);
    this.#typed.push(line);
    this.hasPrinted = false;
    return this.#menu.execute(line);
  }

  /** Fails the check unless the tunnel is where the typed lines should have brought it. */
  expectPosition(why: string): void {
    const difference = this.trial.difference(EARLY_FACTS);
    if (difference) fail(`afterwards, the tunnel's ${difference} ${why}`, this.scene());
  }

  scene(): Scene {
    const trial = new Trial(this.trial.chart);
    const menu = new MinePuzzleCLI(trial.tunnel, () => {});
    menu.start();
    const steps = [trial.step('start()')];
    for (const line of this.#typed) {
      const move = moveOf(line);
      if (move) trial.expectMove(move);
      steps.push(trial.step(`execute(${show(line)}) returns ${show(menu.execute(line))}`));
    }
    return steps;
  }
}

/** Types each line in every unsolved position of two small tunnels. The menu itself makes the moves that lead there. */
function typeEverywhere(lines: readonly string[], test: (sitting: Sitting, got: boolean, line: string) => void): void {
  for (const chart of ALL_CREWS.slice(0, 2).map(chartOf)) {
    for (const { path } of chart.positions.filter(({ solved }: Position) => !solved)) {
      for (const line of lines) {
        const sitting = new Sitting(chart);
        for (const move of path) sitting.type(String(MOVES.indexOf(move) + 1));
        // A mistake on the way is shown by the check of the line that made it.
        if (!sitting.trial.difference(EARLY_FACTS) || path.length === 0) test(sitting, sitting.type(line), line);
      }
    }
  }
}

function expectMoveOf(sitting: Sitting, _: boolean, line: string): void {
  sitting.expectPosition(`The line ${line} calls ${METHODS[moveOf(line) as TunnelMove]} once.`);
}

function expectAnswer(sitting: Sitting, got: boolean): void {
  const { solved } = sitting.trial.position;
  const why = solved ? 'This move solves the tunnel, so the game ends.' : 'The game goes on until a win or a 5.';
  expect(got, !solved, why, () => sitting.scene());
}

/** Wins a game twice. The second time, another menu is played before each line. That must change nothing. */
function checkTwoMenus(): void {
  const [chart, otherChart] = [chartOf({ blue: 1, orange: 2 }), chartOf({ blue: 2, orange: 3 })];
  const lines = solvedIn(chart).path.map((move) => String(MOVES.indexOf(move) + 1));
  const outcomeOf = (sitting: Sitting, line: string): string => {
    const got = show(sitting.type(line));
    const { tunnel } = sitting.trial;
    const position = inWords({ queue: tunnel.getQueue(), side: tunnel.getSide(), cave: tunnel.getCave() });
    return `printed ${sitting.hasPrinted ? 'something' : 'nothing'} and returned ${got}, ${position}`;
  };
  const alone = new Sitting(chart);
  const outcomes = lines.map((line) => outcomeOf(alone, line));
  const sitting = new Sitting(chart);
  for (const [index, line] of lines.entries()) {
    const other = new Sitting(otherChart);
    for (const otherLine of ['2', '5']) other.type(otherLine);
    const [got, should] = [outcomeOf(sitting, line), outcomes[index]];
    if (got !== should)
      fail(`a menu that was alone ${should}. After a second menu was played, it ${got}. ${NOT_SHARED}`);
  }
}

const START = 'start prints something, and makes no move.';
const QUIT = 'The line 5 quits: execute returns false, and makes no move.';
const ofExecute = { file: FILE, member: 'execute', restsOn: [START, NUMBERS] };

export const menuChecks: readonly Check[] = [
  {
    name: START,
    file: FILE,
    member: 'start',
    run() {
      for (const crews of ALL_CREWS) {
        const sitting = new Sitting(chartOf(crews));
        if (!sitting.hasPrinted) fail(`it printed nothing. ${USE_PRINT}`);
        sitting.expectPosition('start makes no move.');
      }
    },
  },
  { ...ofExecute, name: NUMBERS, run: () => typeEverywhere(MOVE_LINES, expectMoveOf) },
  {
    ...ofExecute,
    name: QUIT,
    run: () =>
      typeEverywhere(['5'], (sitting, got) => {
        expect(got, false, 'The line 5 quits, so the game ends.');
        sitting.expectPosition('The line 5 makes no move.');
      }),
  },
  {
    ...ofExecute,
    name: "Spaces around a number don't count.",
    restsOn: [START, NUMBERS, QUIT],
    run: () =>
      typeEverywhere([' 1', '2 ', '  3  ', ' 4 ', ' 5 '], (sitting, got, line) => {
        const why = "Spaces around a number don't count. line.trim() removes them.";
        sitting.expectPosition(why);
        if (!moveOf(line)) expect(got, false, why);
      }),
  },
  {
    ...ofExecute,
    name: 'Any other line changes nothing, and execute returns true.',
    run: () =>
      typeEverywhere(OTHER_LINES, (sitting, got) => {
        const why = 'Only the lines 1, 2, 3, 4 and 5 do anything. Compare the whole line.';
        sitting.expectPosition(why);
        expect(got, true, why);
      }),
  },
  {
    ...ofExecute,
    name: 'After a move, made or refused, execute returns false if the tunnel is solved, and true if it is not.',
    run() {
      typeEverywhere(MOVE_LINES, expectAnswer);
      for (const chart of ALL_CREWS.map(chartOf)) {
        const sitting = new Sitting(chart);
        for (const move of solvedIn(chart).path) expectAnswer(sitting, sitting.type(String(MOVES.indexOf(move) + 1)));
      }
    },
  },
  {
    ...ofExecute,
    name: 'Every call of execute prints something.',
    restsOn: [START],
    run: () =>
      typeEverywhere([...MOVE_LINES, '5', '', '6', 'left'], ({ hasPrinted }) => {
        if (!hasPrinted) fail(`it printed nothing, so the player can't tell what happened. ${USE_PRINT}`);
      }),
  },
  {
    ...ofExecute,
    name: 'Two menus share nothing: each one plays its own tunnel, and uses its own print.',
    member: 'constructor',
    run: checkTwoMenus,
  },
];

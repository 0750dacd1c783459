import { type Check, doing, drawsFor, fail, isLikely, show } from '../../../guest/kit.js';
import { asCave, type CaveState, setState, stateOf } from '../interface/caves.js';
import { Board } from '../model/board.js';
import type { Cave } from '../model/cave.js';
import { cavesOf, describeBoard, GET_CAVE, percent, type Size } from './board.js';
import { describePlace, differenceOf, KIND_WORDS, OPEN, placeAt, sceneOf, type World } from './world.js';

const file = 'board.ts';
const member = 'getUnoccupiedOpenLocation';

const BLOCKED: CaveState = { ...OPEN, kind: 'blocked' };
const UNFIT: readonly CaveState[] = [
  BLOCKED,
  { ...OPEN, kind: 'pit' },
  { ...OPEN, kind: 'teleport' },
  { ...OPEN, occupied: true },
  { ...OPEN, kind: 'teleport', marked: true },
];

/** Holds one of the student's boards, and sets its caves again for each case. */
class Picker {
  readonly #board: Board;
  readonly #caves: readonly Cave[];
  readonly #size: Size;
  #world: World;
  #free: readonly number[] = [];
  #doing = '';

  constructor(size: Size) {
    doing(describeBoard(size));
    this.#size = size;
    this.#board = new Board(...size);
    this.#caves = cavesOf(this.#board, size);
    this.#world = { columns: size[1], caves: [], team: {} };
    // A board that keeps its list of caves in a static field now has the wrong list.
    new Board(2, 2);
  }

  nameOf = (index: number): string => describePlace(placeAt(index, this.#size[1]));

  /** Gives the state `fit` to the caves in `free` and to the bottom right, and the state `unfit` to the rest. */
  arrange(free: readonly number[], unfit: CaveState, fit = OPEN): void {
    const last = this.#caves.length - 1;
    const caves = this.#caves.map((_, index) => (free.includes(index) || index === last ? fit : unfit));
    for (const [index, cave] of this.#caves.entries()) setState(cave, caves[index] as CaveState);
    const places = free.map(this.nameOf).join('; ');
    const which = free.length === 1 ? `only allowed cave is now at ${places}` : `allowed caves are now at ${places}`;
    this.#doing = `Board.${member}, on a ${this.#size.join(' by ')} board whose ${which}`;
    if (fit.marked) this.#doing += ', and is marked';
    this.#world = { ...this.#world, caves };
    this.#free = free;
  }

  /** Picks many times, and returns the index of each pick. Fails at a pick that is not allowed. */
  pick(times: number): number[] {
    const picks: number[] = [];
    // A board that tries random places needs many tries when few caves are free.
    const picksPerStep = Math.ceil((40 * this.#free.length) / this.#caves.length);
    for (let turn = 0; turn < times; turn++) {
      if (turn % picksPerStep === 0) doing(this.#doing);
      const got = this.#board.getUnoccupiedOpenLocation();
      const index = this.#caves.indexOf(got);
      if (!this.#free.includes(index)) this.#reject(got, index);
      if (turn === 0 || turn === times - 1) this.#checkUnchanged();
      picks.push(index);
    }
    return picks;
  }

  /** Fails with a scene in which a helper lands in the cave `right`, and in the student's cave `own`. */
  fail(message: string, right: number, own: number): never {
    const landedIn = (index: number): World => ({
      ...this.#world,
      caves: this.#world.caves.map((cave, each) => (each === index ? { ...cave, occupied: true } : cave)),
      team: index < 0 ? {} : { M: index },
    });
    const after = 'A teleport sends the Miner to the cave that the board picks.';
    return fail(message, sceneOf(['The board before the pick.', this.#world], [after, landedIn(right), landedIn(own)]));
  }

  #reject(got: unknown, index: number): never {
    const state = this.#world.caves[index];
    let words = asCave(got) ? "a Cave that is not one of this board's own" : show(got);
    let why = 'The method must always find an allowed cave of the board, and return it.';
    if (got === undefined && this.#sometimesFinds())
      why +=
        ' Other calls on this board did. If you draw an index, it must be less than the length of the list.' +
        ' Math.floor keeps it so, but Math.round and Math.ceil do not.';
    if (state) {
      words = `the cave at ${this.nameOf(index)}, which is ${state.occupied ? 'occupied' : KIND_WORDS[state.kind]}`;
      why = 'A cave is allowed only if it is both open and vacant at the time of the call.';
    }
    if (index === this.#caves.length - 1)
      [words, why] = ['the bottom right cave', 'That cave is never picked, even when it is open and vacant.'];
    const [first = 0, second] = this.#free;
    const should = second === undefined ? 'that cave' : 'one of those caves';
    return this.fail(`expected ${should}, got ${words}. ${why}`, first, index);
  }

  /** Only a small board is tried again. On a large board, the cause may be that the method gives up too soon. */
  #sometimesFinds(): boolean {
    const finds = (): boolean => this.#board.getUnoccupiedOpenLocation() !== undefined;
    return this.#caves.length < 20 && Array.from({ length: 20 }).some(finds);
  }

  #checkUnchanged(): void {
    const yours = { ...this.#world, caves: this.#caves.map(stateOf) };
    const difference = differenceOf(this.#world, yours, (index) => `the cave at ${this.nameOf(index)}`);
    if (!difference) return;
    const scene = sceneOf(['The board before the pick.', this.#world], ['The board after it.', this.#world, yours]);
    fail(`${difference.text} The method only picks a cave, and changes nothing.`, scene);
  }
}

function checkAllowed(): void {
  for (const size of [
    [2, 2],
    [2, 3],
    [3, 2],
    [3, 4],
  ] as const) {
    const picker = new Picker(size);
    // The top left is last, because a mistake that is found there would seem to be about that corner.
    for (let free = size[0] * size[1] - 2; free >= 0; free--) {
      for (const unfit of UNFIT) {
        picker.arrange([free], unfit);
        picker.pick(6);
      }
      picker.arrange([free], BLOCKED, { ...OPEN, marked: true });
      picker.pick(1);
    }
  }
  // A board that gives up after some number of tries fails here.
  const picker = new Picker([14, 15]);
  picker.arrange([193], BLOCKED);
  try {
    picker.pick(30);
  } catch (error) {
    // A method that calls itself for each new try is right, but it may need more stack than the sandbox has.
    if (Object(error).message !== 'stack overflow') throw error;
  }
}

function checkEven(size: Size, free: readonly number[], draws = drawsFor(1 / free.length)): void {
  const picker = new Picker(size);
  picker.arrange(free, BLOCKED);
  const picks = picker.pick(draws);
  const share = 1 / free.length;
  const counts = free.map((index) => picks.filter((pick) => pick === index).length);
  if (!counts.every((count) => isLikely(count, draws, share))) {
    const [least, most] = [Math.min(...counts), Math.max(...counts)];
    const [rare = 0, common = 0] = [least, most].map((count) => free[counts.indexOf(count)]);
    picker.fail(
      `in ${draws} calls, expected each allowed cave about ${percent(share)} of the time, but got ` +
        `${percent(most / draws)} for ${picker.nameOf(common)} and ${percent(least / draws)} for ${picker.nameOf(rare)}. ` +
        'List the allowed caves, and give each place in the list the same chance.',
      rare,
      common,
    );
  }
  const repeats = picks.filter((pick, turn) => pick === picks[turn - 1]).length;
  if (!isLikely(repeats, draws - 1, share)) {
    fail(
      `in ${draws} calls, expected the same cave twice in a row about ${percent(share)} of the time, but got that in ` +
        `${percent(repeats / draws)}. Each call makes a new random pick.`,
    );
  }
}

const ALLOWED = `${member} returns a cave that is open and vacant now, is not the bottom right, and stays unchanged.`;

export const landingChecks: readonly Check[] = [
  { name: ALLOWED, file, member, restsOn: [GET_CAVE], run: checkAllowed },
  {
    name: 'At each call, every cave that is allowed has the same chance to be picked.',
    file,
    member,
    restsOn: [GET_CAVE, ALLOWED],
    run() {
      checkEven([2, 2], [0, 1, 2], 600);
      // The rows, the columns and the gaps hold different numbers of caves, which shows most uneven ways to pick.
      checkEven([3, 3], [0, 1, 2, 6]);
      checkEven([4, 6], [1, 22], 300);
    },
  },
];

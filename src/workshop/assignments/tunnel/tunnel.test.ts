import { expect, test } from 'vitest';
import { sample } from '../../../../test/support/sample.js';
import { check, checkBehaviour, edited, failed, unpassed } from '../../../../test/support/workshop.js';
import { assignment } from './index.js';

const [TUNNEL, MENU] = assignment.files;

const withArrays = {
  [TUNNEL]: `
    type Side = 'left' | 'middle' | 'right';
    class BadCrew extends RangeError {}
    export class MineTunnel {
      private miners: string[] = [];
      private waiting: string | undefined;
      private side: Side = 'middle';
      private history: string[] = [];
      constructor(blue: number, orange: number) {
        if (![1, 2, 3, 4].includes(blue) || ![1, 2, 3, 4].includes(orange)) throw new BadCrew();
        for (let i = 0; i < blue + orange; i++) this.miners.push(i < blue ? 'B' : 'O');
      }
      static random(): MineTunnel {
        const pair = Math.floor(Math.random() * 16);
        return new this(1 + (pair % 4), 1 + (pair >> 2));
      }
      getQueue() { return this.miners.join(''); }
      getSide() { return this.side; }
      getCave() { return this.waiting ?? ''; }
      getMoves() { return this.history.length; }
      isSolved() { return !this.waiting && this.miners.lastIndexOf('O') < this.miners.indexOf('B'); }
      moveLeft() { return this.act('left', this.side !== 'left', () => (this.side = 'left')); }
      moveRight() { return this.act('right', this.side !== 'right', () => (this.side = 'right')); }
      enterCave() {
        return this.act('in', !this.waiting && this.side !== 'middle', () => {
          this.waiting = this.side === 'left' ? this.miners.pop() : this.miners.shift();
        });
      }
      leaveCave() {
        return this.act('out', !!this.waiting, () => {
          this.miners.splice(this.side === 'left' ? this.miners.length : 0, 0, this.getCave());
          this.waiting = undefined;
        });
      }
      private act(name: string, isAllowed: boolean, change: () => unknown): boolean {
        if (!isAllowed || this.isSolved()) return false;
        change();
        this.history.push(name);
        return true;
      }
    }`,
  [MENU]: `
    import { MineTunnel } from './mine-tunnel';
    const METHODS = ['moveLeft', 'moveRight', 'enterCave', 'leaveCave'] as const;
    export class MinePuzzleCLI {
      constructor(private tunnel: MineTunnel, private print: (line: string) => void) { print('Welcome!'); }
      start() { this.print(''); this.print(this.tunnel.getQueue()); }
      execute(line: string) {
        const method = METHODS[['1', '2', '3', '4'].indexOf(line.trim())];
        this.print(method && this.tunnel[method]() ? this.tunnel.getQueue() : 'No move.');
        return line.trim() !== '5' && !this.tunnel.isSolved();
      }
    }`,
};

/** The miners stand in a ring, and only a number says where the queue begins. The menu uses an added method. */
const withARing = {
  'tools/sizes.ts': `
    export function anySize(): number {
      const size = Math.ceil(Math.random() * 10);
      return size >= 1 && size <= 4 ? size : anySize();
    }`,
  [TUNNEL]: `
    import { anySize } from './tools/sizes.ts';
    const SIDES = ['left', 'middle', 'right'] as const;
    export class MineTunnel {
      #ring: string; #blue: number; #first = 0; #place = 1; #isFull = false; #count = 0;
      constructor(blue: number, orange: number) {
        if (!/^[1-4] [1-4]$/.test(blue + ' ' + orange)) throw RangeError('size');
        this.#ring = ''.padEnd(blue, 'B').padEnd(blue + orange, 'O');
        this.#blue = blue;
      }
      static random() { return new MineTunnel(anySize(), anySize()); }
      get #turned() { return this.#ring.slice(this.#first) + this.#ring.slice(0, this.#first); }
      #turn(by: number) { this.#first = (this.#first + by + this.#ring.length) % this.#ring.length; }
      getQueue(): string { return this.#isFull ? this.#turned.slice(0, -1) : this.#turned; }
      getSide(): 'left' | 'middle' | 'right' { return SIDES[this.#place]; }
      getCave(): string { return this.#isFull ? this.#turned.slice(-1) : ''; }
      getMoves(): number { return this.#count; }
      isSolved(): boolean { return !this.#isFull && this.#first === this.#blue; }
      moveLeft(): boolean { return this.move(1); }
      moveRight(): boolean { return this.move(2); }
      enterCave(): boolean { return this.move(3); }
      leaveCave(): boolean { return this.move(4); }
      move(number: number): boolean {
        const isAllowed = [this.#place !== 0, this.#place !== 2, !this.#isFull && this.#place !== 1, this.#isFull];
        if (this.isSolved() || !isAllowed[number - 1]) return false;
        if (number <= 2) this.#place = 2 * number - 2;
        else this.#isFull = !this.#isFull;
        if (number > 2 && this.#place === 2) this.#turn(this.#isFull ? 1 : -1);
        return ++this.#count > 0;
      }
    }`,
  [MENU]: `
    import type { MineTunnel } from './mine-tunnel.js';
    export class MinePuzzleCLI {
      #tunnel; #print;
      constructor(tunnel: MineTunnel, print: (line: string) => void) { this.#tunnel = tunnel; this.#print = print; }
      start(): void { this.#print('Go!'); }
      execute(line: string): boolean {
        const digit = /^\\s*([1-5])\\s*$/.exec(line)?.[1];
        if (digit) this.#tunnel.move(+digit);
        this.#print('> ' + this.#tunnel.getQueue());
        return digit !== '5' && !this.#tunnel.isSolved();
      }
    }`,
};

test.each(Object.entries({ withArrays, withARing }))('a right answer %s passes', async (_, files) => {
  expect(unpassed(await check(assignment, files))).toEqual([]);
});

const SIZE = '1 + Math.floor(Math.random() * LARGEST_CREW)';
const IS_SOLVED = 'return this.#queue === this.#goal;';
const REFUSED = 'A refused move changes nothing, and returns false.';

/** Each row has a file, the first message that the student gets, and the edits that make the mistake. */
const MISTAKES = [
  [
    TUNNEL,
    `MineTunnel.enterCave, with B on the left and O in the cave: expected false, got true. The cave holds one miner. ${REFUSED}`,
    [" || this.#cave !== ''", ''],
  ],
  [
    TUNNEL,
    `MineTunnel.moveLeft, with BO on the left and the cave empty: afterwards, getMoves() should give 1, and it gave 2. ${REFUSED}`,
    ['this.#side === side) return false;', 'this.#side === side) return this.#moves++ < 0;'],
  ],
  [
    TUNNEL,
    'MineTunnel.leaveCave, with O on the right and B in the cave: it returned true, as it should. But then getQueue() should give "BO", and it gave "OB". The miner leaves the cave, and becomes the first of a queue on the right side.',
    [': this.#cave + this.#queue', ': this.#queue + this.#cave'],
  ],
  [
    TUNNEL,
    'MineTunnel.moveLeft, with O on the right and B in the cave: expected true, got false. Look at isSolved first: it is true here, but should be false.',
    [IS_SOLVED, "return !this.#queue.includes('BO');"],
  ],
  [
    TUNNEL,
    /^MineTunnel.moveLeft, with BO in the middle .* Look at isSolved first: calling it changes the tunnel.$/,
    [IS_SOLVED, "return (this.#queue = [...this.#queue].reverse().join('')) === '';"],
  ],
  [
    TUNNEL,
    'new MineTunnel(1.5, 1): expected a RangeError, but nothing was thrown. A size must be a whole number. Number.isInteger tests that.',
    ['!Number.isInteger(size) || ', ''],
  ],
  [TUNNEL, /^new MineTunnel\(NaN, 1\): expected a RangeError/, ['!Number.isInteger(size)', 'size % 1 > 0']],
  [TUNNEL, /^new MineTunnel\(0, 1\): .* threw Error: A crew has/, ['new RangeError', 'new Error']],
  [
    TUNNEL,
    /a tunnel with [14] (blue|orange) about .*, got 1\d{3}\. Each size/,
    [SIZE, '1 + Math.round(Math.random() * 3)'],
  ],
  [TUNNEL, /Each size/, [SIZE, '[0.2, 0.45, 0.7, 1].findIndex(((draw) => (top) => draw < top)(Math.random())) + 1']],
  [
    TUNNEL,
    /crews of equal size about .*, got \d+\. Each crew needs its own call of Math.random.$/,
    ['new MineTunnel(randomCrew(), randomCrew())', '((size) => new MineTunnel(size, size))(randomCrew())'],
  ],
  [
    TUNNEL,
    /A call does not depend on earlier calls.$/,
    ['new MineTunnel(randomCrew(), randomCrew())', 'new MineTunnel(1 + (++calls % 4), 1 + ((calls >> 2) % 4))'],
    ['const LARGEST', 'let calls = 0; const LARGEST'],
  ],
  [
    TUNNEL,
    'Making new MineTunnel(1, 2) and then new MineTunnel(2, 3): in the first tunnel, getQueue() should give "BOO", and it gave "BBOOO". Keep the state in fields that are not static, and not in variables outside the class.',
    ['  #queue: string', '  static #queue: string'],
    ['this.#queue', 'MineTunnel.#queue'],
  ],
  [
    TUNNEL,
    /^MineTunnel.move(Left|Right), after new MineTunnel\(1, 1\), leaveCave\(\): expected true, got false\./,
    ["if (this.#cave === '') return false;", "if (this.#cave === '') return !(this.#isStuck = true);"],
    ['this.#side === side)', 'this.#side === side || this.#isStuck)'],
    ['#moves = 0;', '#moves = 0; #isStuck = false;'],
  ],
  [
    MENU,
    'MinePuzzleCLI.execute(" 1"), with BO in the middle and the cave empty: afterwards, the tunnel\'s getSide() should give "left", and it gave "middle". Spaces around a number don\'t count. line.trim() removes them.',
    ['line.trim()', 'line'],
  ],
  [MENU, /^MinePuzzleCLI.execute\("1 2"\).* Compare the whole line.$/, ['line.trim()', 'String(parseInt(line))']],
  [
    TUNNEL,
    /^MineTunnel.isSolved, after a second tunnel was made, .* not static/,
    ['readonly #goal: string', 'static #goal: string'],
    ['this.#goal', 'MineTunnel.#goal'],
  ],
  ...['tunnel', 'print'].map((field) => [
    MENU,
    /After a second menu was played, .* not static/,
    [`readonly #${field}`, `static #${field}`],
    [`this.#${field}`, `MinePuzzleCLI.#${field}`],
  ]),
  [MENU, /^MinePuzzleCLI.execute\("01"\)/, ['line.trim()', 'String(Number(line))']],
  [MENU, /^MinePuzzleCLI.start.*: it printed nothing.* console.log does not count.$/, ['this.#print(', 'console.log(']],
  [
    MENU,
    'MinePuzzleCLI.execute("3"), with BO in the middle and the cave empty: expected true, got false. The game goes on until a win or a 5.',
    ["now.');\n    return true;", "now.');\n    return wasMade;"],
  ],
];

const mistaken = (file, edits) => edited(assignment.model, ...edits.map((edit) => [file, ...edit]));

test.each(sample(MISTAKES, 3))('a mistake in %s is explained: %s', async (file, message, ...edits) => {
  const failures = failed(await checkBehaviour(assignment, mistaken(file, edits)));
  expect(failures[0].message).toEqual(typeof message === 'string' ? message : expect.stringMatching(message));
  expect(failures.filter((failure) => failure.file !== file)).toEqual([]);
});

test('a failure points to its method, and has a scene whose last step shows the difference', async () => {
  const [file, , ...edits] = MISTAKES[0];
  const [{ place, scene }, ...others] = failed(await check(assignment, mistaken(file, edits)));
  expect(assignment.model[file].split('\n')[place.line - 1]).toContain('enterCave()');
  expect(scene.map(({ caption, should, yours }) => [caption, should.cave, yours.cave])).toEqual([
    ['new MineTunnel(1, 1)', '', ''],
    ['moveLeft() returns true', '', ''],
    ['enterCave() returns true', 'O', 'O'],
    ['enterCave() returns true', 'O', 'B'],
  ]);
  expect(others).toEqual([]);
});

test('a wrong answer from a new tunnel points to the method that gave it', async () => {
  const [{ place }] = failed(await check(assignment, mistaken(TUNNEL, [['return this.#cave;', "return ' ';"]])));
  expect(assignment.model[TUNNEL].split('\n')[place.line - 1]).toContain('getCave()');
});

test('the checks of walking and entering pass before leaveCave and isSolved are written', async () => {
  const notYet = "throw new Error('not written yet');";
  const edits = [
    ['this.isSolved() || ', ''],
    [IS_SOLVED, notYet],
    ["if (this.#cave === '') return false;", notYet],
  ];
  const { results } = await checkBehaviour(assignment, mistaken(TUNNEL, edits));
  expect(results.find(({ status }) => status !== 'passed').check).toMatch(/^leaveCave moves/);
});

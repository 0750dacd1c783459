// These are changes to the model answer of the Caves assignment: right answers in other styles, and mistakes.

import { edited } from './workshop.js';

const PICK = /const choices = .*as Cave;/s;
const CHOICES = 'const choices = this.#caves.slice(0, -1).filter((cave) => cave.isOpen() && !cave.isOccupied());';
const MEMBERS = ['adventurer.ts', 'miner.ts', 'filler.ts'];
const MOVE = /override move.*?\n {2}\}/s;

const replaced = (files, ...edits) =>
  edited(
    files,
    ...edits.map(([file, from, to]) => [file, from instanceof RegExp ? from.exec(files[file])[0] : from, to]),
  );

const withHook = (declaration) => [
  'character.ts',
  'move(to: Cave): boolean {',
  `${declaration}\nmove(to: Cave): boolean { if (to.isOccupied() || this.fears(to)) return false;`,
];
const fearing = (file, answer) => [file, MOVE, `protected override fears(to: Cave): boolean { return ${answer}; }`];

export const STYLES = {
  'an abstract hook, and recursion': (model) =>
    replaced(
      model,
      withHook('protected abstract fears(to: Cave): boolean;'),
      ...MEMBERS.map((file) => fearing(file, file === 'miner.ts' ? 'false' : 'to.isBlocked()')),
      [
        'board.ts',
        PICK,
        `const cave = this.#caves[Math.floor(Math.random() * (this.#caves.length - 1))];
        return cave.isOpen() && !cave.isOccupied() ? cave : this.getUnoccupiedOpenLocation();`,
      ],
    ),
  'a hook that only the Miner overrides, random tries, and printing': (model) =>
    replaced(
      model,
      withHook('protected fears(to: Cave): boolean { console.log(to); return to.isBlocked(); }'),
      ...MEMBERS.map((file) => (file === 'miner.ts' ? fearing(file, 'false') : [file, MOVE, ''])),
      [
        'board.ts',
        PICK,
        `for (;;) {
          const cave = this.getCave(Math.floor(Math.random() * this.#rows), Math.floor(Math.random() * this.#cols));
          if (cave?.isOpen() && !cave.isOccupied() && cave !== this.#caves.at(-1)) return cave;
        }`,
      ],
    ),
  'an abstract field that says who digs': (model) =>
    replaced(
      model,
      [
        'character.ts',
        'move(to: Cave): boolean {',
        `protected abstract readonly digs: boolean;
        move(to: Cave): boolean { if (to.isOccupied() || (to.isBlocked() && !this.digs)) return false;`,
      ],
      ...MEMBERS.map((file) => [file, MOVE, `protected override readonly digs = ${file === 'miner.ts'};`]),
    ),
  'a class in between, arrow functions, several draws, and a slow scan': (model) =>
    replaced(
      {
        ...model,
        'helper.ts': `import type { Cave } from './cave';
        import { Character } from './character';
        export abstract class Helper extends Character {
          override move(to: Cave): boolean { return !to.isOccupied() && super.move(to); }
        }`,
      },
      ['miner.ts', "{ Character } from './character.js'", "{ Helper } from './helper.ts'"],
      ['miner.ts', 'extends Character', 'extends Helper'],
      ['miner.ts', MOVE, ''],
      ['filler.ts', 'move(to: Cave): boolean {', 'move = (to: Cave): boolean => {'],
      ['cave.ts', 'isOpen(): boolean {', 'isOpen = (): boolean => {'],
      [
        'board.ts',
        /const draw = .*makeTeleport\(\);/s,
        `if (Math.random() < 0.5) return;
        if (Math.random() < 0.2) cave.makeTeleport();
        else if (Math.random() < 0.5) cave.makePit();
        else cave.makeBlocked();`,
      ],
      [
        'board.ts',
        PICK,
        `let [chosen, seen] = [this.#caves[0], 0];
        for (let row = 0; row < this.#rows; row++) for (let col = 0; col < this.#cols; col++) {
          const cave = this.#caves.find((each) => each.getRow() === row && each.getCol() === col) as Cave;
          if (cave !== this.#caves.at(-1) && cave.isOpen() && !cave.isOccupied() && Math.random() < 1 / ++seen) chosen = cave;
        }
        return chosen;`,
      ],
    ),
};

const INDEX = 'choices[Math.floor(Math.random() * choices.length)]';
const ANY = 'this.#caves[Math.floor(Math.random() * (this.#caves.length - 1))]';

/** Each row has the mistake, its file, the first message that it should get, and its edits. */
export const MISTAKES = [
  [
    'the column is the row',
    'cave.ts',
    /^Cave.getCol, on new Cave\(2, 5\): expected 5, got 2/,
    ['#col = col', '#col = row'],
  ],
  [
    'a setter ignores false',
    'cave.ts',
    /after setMarked\(false\): expected false, got true/,
    ['#marked = value', '#marked = true'],
  ],
  [
    'a setter toggles',
    'cave.ts',
    /after setOccupied\(false\): expected false/,
    ['#occupied = value', '#occupied = !this.#occupied'],
  ],
  [
    'the mark is static',
    'cave.ts',
    /on another cave: .* static/,
    ['  #marked =', '  static #marked ='],
    ['this.#marked', 'Cave.#marked'],
  ],
  [
    'opening a cave empties it',
    'cave.ts',
    'Cave.isOccupied, after setOccupied(true), then makeOpen(): expected true, got false. The place, the kind, being occupied and being marked are separate. A call changes only one of them.',
    ["this.#kind = 'open';", "this.#kind = 'open'; this.#occupied = false;"],
  ],
  [
    'an occupied cave is not open',
    'cave.ts',
    /^Cave.isOpen, after setOccupied\(true\)/,
    ["=== 'open'", "=== 'open' && !this.#occupied"],
  ],
  [
    'ok allows one row too many',
    'board.ts',
    'Board.ok(2, 0), on new Board(2, 2): expected false, got true. This board has rows 0 to 1, and columns 0 to 1.',
    ['row < this.#rows', 'row <= this.#rows'],
  ],
  ['ok allows a negative column', 'board.ts', /^Board.ok\(0, -1\)/, [' && col >= 0', '']],
  [
    'the size is static',
    'board.ts',
    /after new Board\(3, 3\) was also made/,
    ['readonly #rows: number', 'static #rows = 0'],
    ['this.#rows', 'Board.#rows'],
  ],
  ['every row is the same row', 'board.ts', /at several places.* new array/, ['[row * this.#cols + col]', '[col]']],
  [
    'the index may be past the end',
    'board.ts',
    /got undefined.* Other calls on this board did.* Math.round/,
    [INDEX, 'choices[Math.round(Math.random() * choices.length)]'],
  ],
  [
    'getCave makes a new cave',
    'board.ts',
    /expected the same Cave object/,
    ['this.#caves[row * this.#cols + col]', 'new Cave(row, col)'],
  ],
  [
    'caves have their row and column swapped',
    'board.ts',
    /expected the cave of row 0, column 1, got the cave of row 1, column 0/,
    ['new Cave(row, col)', 'new Cave(col, row)'],
  ],
  [
    'getCave wraps round',
    'board.ts',
    /^Board.getCave\(0, 2\), off the edge .* expected undefined, got a Cave/,
    ['this.ok(row, col) ?', 'row >= 0 ?'],
  ],
  [
    'teleports start marked',
    'board.ts',
    /to be unmarked, but it is marked/,
    ['cave.makeTeleport();', '{ cave.makeTeleport(); cave.setMarked(true); }'],
  ],
  ['the bottom right has a draw', 'board.ts', /row 1, column 1 to be open/, ['slice(1, -1)', 'slice(1)']],
  ['the whole top row is open', 'board.ts', /row 0, column 1, .* open every time/, ['slice(1, -1)', 'slice(cols, -1)']],
  [
    'each test has a new draw',
    'board.ts',
    /expected about 50% open, .* got 2\d% open/,
    ['if (draw <', 'if (Math.random() <'],
  ],
  ['teleports are five points too common', 'board.ts', /got .* 1[456]% teleport/, ['draw < 0.5', 'draw < 0.55']],
  [
    'one draw serves the board',
    'board.ts',
    /again for each cave/,
    ['const draw = Math.random();', 'const draw = this.#draw;'],
    ['readonly #rows', '#draw = Math.random(); readonly #rows'],
  ],
  [
    'the treasure may be picked',
    'board.ts',
    'Board.getUnoccupiedOpenLocation, on a 2 by 2 board whose only allowed cave is now at row 1, column 0: expected that cave, got the bottom right cave. That cave is never picked, even when it is open and vacant.',
    ['.slice(0, -1)', ''],
  ],
  [
    'the choices are kept',
    'board.ts',
    /at the time of the call/,
    ['const choices =', 'const choices = this.#kept ??='],
    ['readonly #rows', '#kept?: Cave[]; readonly #rows'],
  ],
  [
    'the pick occupies its cave',
    'board.ts',
    /to be vacant, but it is occupied/,
    [`return ${INDEX} as Cave;`, `const cave = ${INDEX}; cave.setOccupied(true); return cave;`],
  ],
  [
    'the first choice is picked',
    'board.ts',
    /got 100% for row 0, column 0 and 0% for row 0, column 1/,
    [INDEX, 'choices[0]'],
  ],
  [
    'the index is rounded',
    'board.ts',
    /about 33% of the time/,
    [INDEX, 'choices[Math.round(Math.random() * (choices.length - 1))]'],
  ],
  [
    'the choices take turns',
    'board.ts',
    /twice in a row/,
    [INDEX, 'choices[this.#turn++ % choices.length]'],
    ['readonly #rows', '#turn = 0; readonly #rows'],
  ],
  [
    'a scan starts at a random cave',
    'board.ts',
    /about 25% of the time/,
    [INDEX, `(this.#caves.slice(this.#caves.indexOf(${ANY})).find((cave) => choices.includes(cave)) ?? choices[0])`],
  ],
  [
    'the search gives up',
    'board.ts',
    /14 by 15 .* got undefined/,
    [
      CHOICES,
      `const choices = Array.from({ length: 200 }, () => ${ANY}).filter((cave) => cave.isOpen() && !cave.isOccupied());`,
    ],
  ],
  [
    'the start stays vacant',
    'character.ts',
    'new Character, in an open cave: expected the start cave to be occupied, but it is vacant. A character occupies the cave in which he starts.',
    ['start.setOccupied(true);', ''],
  ],
  [
    'the location is static',
    'character.ts',
    /second character .* static/,
    ['  #location:', '  static #location:'],
    ['this.#location', 'Character.#location'],
  ],
  [
    'the location is not stored',
    'character.ts',
    /expected getLocation\(\) to give the new cave afterwards, got the old cave/,
    ['this.#location = to;', ''],
  ],
  [
    'move does the work too',
    'character.ts',
    /into a blocked cave: .* move must not call it/,
    ['return true;', 'this.modifyCave(to); return true;'],
  ],
  [
    'only neighbours are entered',
    'character.ts',
    /three columns away/,
    [
      'move(to: Cave): boolean {',
      'move(to: Cave): boolean { if (to.getCol() > this.#location.getCol() + 1) return false;',
    ],
  ],
  [
    'move forgets to return',
    'adventurer.ts',
    /expected true, got undefined. Every path/,
    ['return super.move(to);', 'super.move(to);'],
  ],
  ['move calls itself', 'adventurer.ts', /write "super."/, ['super.move', 'this.move']],
  [
    'a teleport is opened',
    'adventurer.ts',
    /to be a teleport, but it is open/,
    ['cave.setMarked(true);', 'cave.setMarked(true); cave.makeOpen();'],
  ],
  ['the description is empty', 'adventurer.ts', /expected some words, got ""/, ["'marks a teleport'", "''"]],
  [
    'he enters occupied rock',
    'miner.ts',
    'Miner.move, into a blocked cave with the Filler in it: expected false, got true. A cave holds one person.',
    ['to.isOccupied()', 'to.isOccupied() && to.isOpen()'],
  ],
  [
    'he enters his own cave',
    'miner.ts',
    'Miner.move, into the cave where the Miner already stands: expected false, got true. That cave is occupied.',
    ['to.isOccupied()', 'to.isOccupied() && to !== this.getLocation()'],
  ],
  [
    'move digs',
    'miner.ts',
    /expected the new cave to be blocked, but it is open/,
    ['return super.move(to);', 'this.modifyCave(to); return super.move(to);'],
  ],
  [
    'he digs where he stands',
    'miner.ts',
    /stands next to it in an open cave: expected that cave to be open/,
    ['cave.makeOpen()', 'this.getLocation().makeOpen()'],
  ],
  [
    'the description digs',
    'miner.ts',
    /describeModification changes nothing/,
    ["return 'clears", "this.modifyCave(this.getLocation()); return 'clears"],
  ],
  [
    'a refusal vacates his cave',
    'filler.ts',
    /expected the Filler's own cave to be occupied, .* refused changes nothing/,
    ['if (to.isOccupied()', 'this.getLocation().setOccupied(false); if (to.isOccupied()'],
  ],
  [
    'he fills only three pits',
    'filler.ts',
    /number 4 in a row/,
    ['!cave.isPit()', '!cave.isPit() || this.#sand-- <= 0'],
    ['extends Character {', 'extends Character { #sand = 3;'],
  ],
  [
    'the description follows his work',
    'filler.ts',
    /never changes/,
    ["'fills the pit'", "this.getLocation().isPit() ? 'fills the pit' : 'rests'"],
  ],
];

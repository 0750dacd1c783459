import { type Check, doing, expect, NOT_SHARED } from '../../../guest/kit.js';
import { type CaveState, KINDS, MAKERS } from '../interface/caves.js';
import { Cave } from '../model/cave.js';
import { OPEN } from './world.js';

const file = 'cave.ts';
const [ROW, COL] = [2, 5];

/** A change is one call that alters a cave. */
interface Change {
  readonly method: string;
  readonly value?: boolean;
  readonly result: Partial<CaveState>;
  apply(cave: Cave): void;
}

const FLAG_CHANGES = [true, false].flatMap((value): Change[] => [
  { method: 'setOccupied', value, result: { occupied: value }, apply: (cave) => cave.setOccupied(value) },
  { method: 'setMarked', value, result: { marked: value }, apply: (cave) => cave.setMarked(value) },
]);
const KIND_CHANGES = KINDS.map(
  (kind): Change => ({ method: MAKERS[kind], result: { kind }, apply: (cave) => cave[MAKERS[kind]]() }),
);

/** This gives the right answer of each method that reads a cave. */
const ANSWERS = {
  getRow: () => ROW,
  getCol: () => COL,
  isOccupied: ({ occupied }) => occupied,
  isMarked: ({ marked }) => marked,
  isOpen: ({ kind }) => kind === 'open',
  isBlocked: ({ kind }) => kind === 'blocked',
  isPit: ({ kind }) => kind === 'pit',
  isTeleport: ({ kind }) => kind === 'teleport',
} satisfies Record<string, (state: CaveState) => unknown>;

type Reader = keyof typeof ANSWERS;

const FLAG_READERS: readonly Reader[] = ['isOccupied', 'isMarked'];
const KIND_READERS: readonly Reader[] = ['isOpen', 'isBlocked', 'isPit', 'isTeleport'];

/** Makes the changes to a new cave. Then it reads that cave. After a single change, it also reads other caves. */
function tryChanges(changes: readonly Change[], readers: readonly Reader[], why: string): void {
  const calls = changes.map(({ method, value = '' }) => `${method}(${value})`).join(', then ');
  const read = (cave: Cave, state: CaveState, when: string, rule: string): void => {
    for (const reader of readers) {
      const [got, should] = [cave[reader](), ANSWERS[reader](state)];
      if (got === should) continue;
      doing(`Cave.${reader}, ${when}`, changes.at(-1)?.method ?? reader);
      expect(got, should, rule);
    }
  };
  doing(calls ? `A new Cave, with ${calls}` : 'A new Cave');
  const earlier = changes.length > 1 ? undefined : new Cave(ROW, COL);
  const cave = new Cave(ROW, COL);
  let state = OPEN;
  for (const { apply, result } of changes) {
    apply(cave);
    state = { ...state, ...result };
  }
  const when = calls ? `after ${calls}` : 'on a new cave';
  read(cave, state, when, why);
  if (!earlier) return;
  read(cave, state, `asked a second time ${when}`, 'A method that reads a cave changes nothing.');
  read(earlier, OPEN, `on one cave, ${when} on another cave`, NOT_SHARED);
  read(new Cave(ROW, COL), OPEN, `on a new cave, ${when} on another cave`, NOT_SHARED);
}

/** Tries every sequence of up to three changes, with the shortest first. */
function trySequences(changes: readonly Change[], readers: readonly Reader[], why: string): void {
  let sequences: Change[][] = [[]];
  for (let length = 1; length <= 3; length++) {
    sequences = sequences.flatMap((sequence) => changes.map((change) => [...sequence, change]));
    for (const sequence of sequences) tryChanges(sequence, readers, why);
  }
}

const PLACE = 'getRow and getCol return the row and the column that the cave was made with.';
const START = 'A new cave is vacant and unmarked.';
const FLAGS = 'isOccupied and isMarked each return the value that was last set for that cave.';
const ONE_KIND = 'A cave is of exactly one kind: open at first, and then the kind that it was last made.';

export const caveChecks: readonly Check[] = [
  {
    name: PLACE,
    file,
    member: 'constructor',
    run() {
      const made: [Cave, number, number][] = [];
      const read = ([cave, row, col]: [Cave, number, number], when: string, why: string): void => {
        doing(`Cave.getRow, on new Cave(${row}, ${col})${when}`, 'getRow');
        expect(cave.getRow(), row, why);
        doing(`Cave.getCol, on new Cave(${row}, ${col})${when}`, 'getCol');
        expect(cave.getCol(), col, why);
      };
      for (const row of [ROW, 0, 1, 39]) {
        for (const col of [COL, 0, 1, 39]) {
          doing(`new Cave(${row}, ${col})`);
          made.push([new Cave(row, col), row, col]);
          read(
            made.at(-1) as [Cave, number, number],
            '',
            'The constructor stores the row and the column that it is given, in that order.',
          );
        }
      }
      for (const each of made) read(each, ', after other caves were made', NOT_SHARED);
    },
  },
  { name: START, file, member: 'constructor', run: () => tryChanges([], FLAG_READERS, START) },
  {
    name: FLAGS,
    file,
    member: 'setOccupied',
    restsOn: [START],
    run: () =>
      trySequences(
        FLAG_CHANGES,
        FLAG_READERS,
        'Each setter stores its value in a field of its own, and the matching method returns that field.',
      ),
  },
  {
    name: ONE_KIND,
    file,
    member: 'makeOpen',
    run() {
      tryChanges([], KIND_READERS, 'A new cave is open, and of no other kind.');
      trySequences(KIND_CHANGES, KIND_READERS, 'A cave is of exactly one kind: the kind that it was last made.');
    },
  },
  {
    name: 'The four make methods change only the kind, and no other method changes it.',
    file,
    member: 'makeOpen',
    restsOn: [PLACE, START, FLAGS, ONE_KIND],
    run() {
      const why = 'The place, the kind, being occupied and being marked are separate. A call changes only one of them.';
      trySequences([...FLAG_CHANGES, ...KIND_CHANGES], Object.keys(ANSWERS) as Reader[], why);
    },
  },
];

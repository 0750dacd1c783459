import { type Check, expect } from '../../../guest/kit.js';
import type { CaveState, Kind } from '../interface/caves.js';
import { ADVENTURER, FILLER, MINER, type Role } from '../interface/game.js';
import { Trial, tryMoves } from './trial.js';
import { describeCave, OPEN, VACANT } from './world.js';

/** A job is what makes one member different from the others. */
interface Job {
  readonly role: Role;
  /** The member makes `change` to a cave of this kind. */
  readonly kind: Kind;
  readonly change: Partial<CaveState>;
  /** These words for the work follow the member's name. */
  readonly work: string;
  /** This member stands in the way in the cases of an occupied cave. */
  readonly other: Role;
}

const JOBS: readonly Job[] = [
  {
    role: ADVENTURER,
    kind: 'teleport',
    change: { marked: true },
    work: 'marks a teleport, even one that has a mark',
    other: MINER,
  },
  { role: MINER, kind: 'blocked', change: { kind: 'open' }, work: 'opens a blocked cave', other: FILLER },
  { role: FILLER, kind: 'pit', change: { kind: 'open' }, work: 'opens a pit', other: MINER },
];

const ONE_PERSON = 'A cave holds one person.';

export const fileOf = ({ name }: Role): string => `${name.toLowerCase()}.ts`;

const mayEnter = (role: Role, { kind }: CaveState): boolean => kind !== 'blocked' || role === MINER;

function checkRefusals({ role, other }: Job): void {
  for (const start of VACANT.filter((state) => mayEnter(role, state))) {
    const from = start === VACANT[0] ? '' : `from ${describeCave(start)} `;
    for (const to of VACANT) {
      const into = `${from}into ${describeCave(to)}`;
      if (!mayEnter(role, to))
        new Trial(role, [start, to]).move(1, into, false, 'Only the Miner enters a blocked cave.');
      const trial = new Trial(role, [start, { ...to, occupied: true }], { [other.letter]: 1 });
      trial.move(1, `${into} with the ${other.name} in it`, false, ONE_PERSON);
    }
  }
  const trial = new Trial(role, [OPEN, OPEN, { ...OPEN, occupied: true }], { [other.letter]: 2 });
  trial.move(0, `into the cave where the ${role.name} already stands`, false, 'That cave is occupied.');
  trial.move(2, `into a cave two columns away with the ${other.name} in it`, false, ONE_PERSON);
  trial.allow('move', 1);
  trial.move(2, `into a cave with the ${other.name} in it, after other moves`, false, ONE_PERSON);
}

function checkWork({ role, kind, change, work, other }: Job): void {
  const why = `The ${role.name} ${work}.`;
  const modify = (trial: Trial, index: number, cave: CaveState, where: string): void => {
    const how = `on ${describeCave(cave)}${where}`;
    if (cave.kind === kind) trial.modify(index, how, change, why);
    else trial.modify(index, how, undefined, `The ${role.name} works only on ${describeCave({ ...OPEN, kind })}.`);
  };
  for (const cave of VACANT) modify(new Trial(role, [cave]), 0, cave, ` where the ${role.name} stands`);
  for (const start of [OPEN, { ...OPEN, kind }]) {
    for (const cave of VACANT) {
      const beside = `, while the ${role.name} stands next to it in ${describeCave(start)}`;
      modify(new Trial(role, [start, cave]), 1, cave, beside);
      const trial = new Trial(role, [start, { ...cave, occupied: true }], { [other.letter]: 1 });
      modify(trial, 1, cave, ` with the ${other.name} in it`);
    }
  }
  const own = { ...OPEN, kind };
  const trial = new Trial(role, [OPEN, ...Array<CaveState>(12).fill(own)]);
  for (let index = 1; index <= 12; index++) {
    modify(trial, index, own, `, number ${index} in a row of them`);
    modify(trial, index, { ...own, ...change }, ` that the ${role.name} has just worked on`);
  }
}

function checkWords({ role, kind }: Job): void {
  const why = 'The description never changes.';
  for (const start of VACANT) {
    const trial = new Trial(role, [start, { ...OPEN, kind }]);
    const where = start === VACANT[0] ? '' : `, in ${describeCave(start)}`;
    trial.read('getName', where);
    const first = trial.read('describeModification', where);
    for (let turn = 0; turn < 3; turn++) expect(trial.read('describeModification', ', called again'), first, why);
    for (const [method, index] of [
      ['move', 1],
      ['modifyCave', 1],
      ['modifyCave', 0],
    ] as const) {
      trial.allow(method, index);
      expect(trial.read('describeModification', `, after a call of ${method}`), first, why);
    }
  }
}

function checksOf(job: Job): Check[] {
  const { role, work } = job;
  const file = fileOf(role);
  const the = `The ${role.name}'s`;
  const refused = role === MINER ? 'an occupied cave' : 'an occupied cave or a blocked cave';
  const entered = role === MINER ? 'of any kind' : 'open, a pit or a teleport';
  const targets = VACANT.filter((state) => mayEnter(role, state));
  return [
    {
      name: `${the} move enters a vacant cave that is ${entered}, and changes no kind or mark.`,
      file,
      member: 'move',
      run() {
        tryMoves(role, targets, targets, `The ${role.name} refuses only ${refused}.`);
        const [older] = [new Trial(role, [OPEN, OPEN]), new Trial(role, [OPEN, OPEN, OPEN])];
        older.move(1, `into an open cave, after a second ${role.name} was made`, true, 'Two members share nothing.');
      },
    },
    {
      name: `${the} move refuses ${refused}: it returns false, and nothing changes.`,
      file,
      member: 'move',
      run: () => checkRefusals(job),
    },
    {
      name: `${the} modifyCave ${work}, and returns true; for other kinds it only returns false.`,
      file,
      member: 'modifyCave',
      run: () => checkWork(job),
    },
    {
      name: `${the} name and description are not empty, and the description never changes.`,
      file,
      member: 'describeModification',
      run: () => checkWords(job),
    },
  ];
}

export const memberChecks: readonly Check[] = JOBS.flatMap(checksOf);

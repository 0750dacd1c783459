import { type Check, doing, fail } from '../../../guest/kit.js';
import { type CaveState, KINDS, setState } from '../interface/caves.js';
import { MINER, type Role } from '../interface/game.js';
import { Cave } from '../model/cave.js';
import { Character } from '../model/character.js';
import { Miner } from '../model/miner.js';
import { Trial, tryMoves } from './trial.js';
import { OPEN, VACANT } from './world.js';

const file = 'character.ts';

type Make = Role['make'];

/**
 * `Character` is abstract, so the checks need a subclass. The student may have added abstract methods of his own. If
 * `answer` is given, the subclass has a method of every name, which returns that answer.
 */
function plainSubclass(answer?: unknown): Make {
  class Plain extends Character {
    getName(): string {
      return 'Character';
    }
    /** This does some work, so that the checks notice a `move` that calls it. */
    modifyCave(cave: Cave): boolean {
      const isClosed = !cave.isOpen();
      cave.makeOpen();
      return isClosed;
    }
    describeModification(): string {
      return 'opens any cave';
    }
  }
  const get = (parent: object, key: string, self: object): unknown =>
    key in parent ? Reflect.get(parent, key, self) : () => answer;
  if (answer !== undefined)
    Object.setPrototypeOf(Plain.prototype, new Proxy(Object.create(Character.prototype), { get }));
  return (start) => new Plain(start);
}

/** Returns what one move returns, or the error that it throws. */
function probe(make: Make, to: CaveState): unknown {
  try {
    return make(new Cave(0, 0)).move(setState(new Cave(0, 1), to));
  } catch (error) {
    return error;
  }
}

/** Finds a subclass that works with the student's `Character`. The last choice borrows the members of his Miner. */
function plainRole(): Role {
  doing('A new Character, and then Character.move');
  const plain = plainSubclass();
  const borrowed: Make = (start) => Object.assign(MINER.make(start), { move: Character.prototype.move });
  const results = (make: Make): unknown[] => KINDS.map((kind) => probe(make, { ...OPEN, kind }));
  const lacksMember = results(plain).some((result) => result instanceof TypeError);
  const choices = [plain, ...[true, false, []].map(plainSubclass), ...(lacksMember ? [borrowed] : [])];
  const make =
    choices.find((each) => results(each).every((result) => result === true)) ??
    choices.find((each) => !results(each).some((result) => result instanceof Error));
  return { letter: 'A', name: 'Character', make: make ?? plain };
}

/** A `Character` may refuse rock itself, as long as the student has given the Miner a way to change that. */
function leavesRockToSubclasses({ make }: Role): boolean {
  const rock: CaveState = { ...OPEN, kind: 'blocked' };
  if (probe(make, rock) === true) return false;
  const named = ['constructor', 'getLocation', 'move', 'getName', 'modifyCave', 'describeModification'];
  const extras = Object.getOwnPropertyNames(Character.prototype).filter((key) => !named.includes(key));
  const miner = probe(MINER.make, rock);
  // A Miner who throws is not written yet. A Miner who overrides an extra method answers for that method himself.
  return miner === true || extras.some((key) => miner instanceof Error || Object.hasOwn(Miner.prototype, key));
}

const START = 'A new character occupies his start, and getLocation returns that cave.';
const MOVE = 'After move, his old cave is vacant, and the new cave is occupied and is his location. It returns true.';

export const characterChecks: readonly Check[] = [
  {
    name: START,
    file,
    member: 'constructor',
    run() {
      const role = plainRole();
      const { character } = new Trial(role, [OPEN]);
      const start = character.getLocation();
      new Trial(role, [OPEN]);
      doing('Character.getLocation, after a second character was made');
      if (character.getLocation() !== start || !start.isOccupied())
        fail(
          'expected him to occupy his own start, but he has left it. Keep the location in a field that is not static.',
        );
    },
  },
  {
    name: MOVE,
    file,
    member: 'move',
    restsOn: [START],
    run: () => tryMoves(plainRole(), [OPEN], [OPEN], 'Character.move makes the move and returns true.'),
  },
  {
    name: 'The constructor and move work in every kind of cave, and change no kind or mark.',
    file,
    member: 'move',
    restsOn: [START, MOVE],
    run() {
      const role = plainRole();
      const targets = leavesRockToSubclasses(role) ? VACANT.filter(({ kind }) => kind !== 'blocked') : VACANT;
      tryMoves(
        role,
        VACANT,
        targets,
        'Character.move enters every kind of cave. Each subclass decides what to refuse.',
      );
    },
  },
];

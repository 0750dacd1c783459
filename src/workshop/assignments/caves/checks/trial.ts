import { doing, fail, show } from '../../../guest/kit.js';
import { asCave, type CaveState, setState, stateOf } from '../interface/caves.js';
import type { Role } from '../interface/game.js';
import { Cave } from '../model/cave.js';
import type { Character } from '../model/character.js';
import { describeCave, differenceOf, type Frame, sceneOf, type World } from './world.js';

const MOVES = 'A move vacates the old cave, occupies the new cave, and remembers it.';
const PARENT_MOVES = 'Character.move already does the moving, so an allowed move ends with "return super.move(to);".';
const KEEPS_CAVES = "Only modifyCave changes a cave's kind or mark, and move must not call it.";

/** This says what should follow one call. */
interface Expectation {
  /** This is the value that the call should return. If it is left out, any value will do. */
  readonly result?: boolean;
  /** This is the rule for the result. */
  readonly why: string;
  /** This is the rule for what the call changes. If it is left out, the rules of moving are used. */
  readonly whyChanged?: string;
  /** These are the words for the cave that the call is given. */
  readonly target?: readonly [index: number, name: string];
}

/** A trial puts one character in the first of a row of caves, and compares each call with what should follow. */
export class Trial {
  readonly character: Character;
  readonly #role: Role;
  readonly #caves: readonly Cave[];
  readonly #frames: Frame[] = [];
  #should: World;

  /** `others` are members who are drawn in the scene. Their caves are occupied in `states`. */
  constructor(role: Role, states: readonly CaveState[], others: World['team'] = {}) {
    const [start] = states as [CaveState];
    this.#role = role;
    this.#caves = states.map((state, column) => setState(new Cave(0, column), state));
    this.#should = { columns: states.length, caves: states, team: { ...others, [role.letter]: 0 } };
    this.#change(0, { occupied: true });
    const text = `new ${role.name}, in ${describeCave(start)}`;
    doing(text, 'constructor');
    this.character = role.make(this.#caves[0] as Cave);
    this.#compare(text, undefined, {
      why: 'A character occupies the cave in which he starts.',
      target: [0, 'the start cave'],
    });
  }

  get #at(): number {
    return this.#should.team[this.#role.letter] as number;
  }

  /** Calls `move` with the cave at `index`. `how` continues the name of the method in a message. */
  move(index: number, how: string, result: boolean, why: string): void {
    const from = this.#at;
    if (result) {
      this.#change(from, { occupied: false });
      this.#change(index, { occupied: true });
      this.#should = { ...this.#should, team: { ...this.#should.team, [this.#role.letter]: index } };
    }
    const expectation: Expectation = result
      ? { result, why, target: [index, 'the new cave'] }
      : { result, why, target: [index, 'that cave'], whyChanged: 'A move that is refused changes nothing.' };
    this.#call('move', `, ${how}`, () => this.character.move(this.#caves[index] as Cave), expectation, from);
  }

  /** Calls `modifyCave` with the cave at `index`. `change` is the work that should be done, if there is any. */
  modify(index: number, how: string, change: Partial<CaveState> | undefined, why: string): void {
    if (change) this.#change(index, change);
    const whyChanged = change
      ? `${why} modifyCave makes only that change, to the cave that it is given.`
      : `${why} For other kinds, modifyCave changes nothing.`;
    const expectation: Expectation = { result: !!change, why, whyChanged, target: [index, 'that cave'] };
    this.#call('modifyCave', `, ${how}`, () => this.character.modifyCave(this.#caves[index] as Cave), expectation);
  }

  /** Calls a method that should change nothing, and returns its text. */
  read(method: 'getName' | 'describeModification', how: string): string {
    const why = `${method} changes nothing.`;
    const text = this.#call(method, how, () => this.character[method](), { why, whyChanged: why });
    if (typeof text === 'string' && text.trim()) return text;
    return fail(
      `expected some words, got ${show(text)}. Return a string that is not empty. Printing it is not enough.`,
    );
  }

  /** Makes a call that another check is about. Whatever follows the call is taken as right, even an error. */
  allow(method: 'move' | 'modifyCave', index: number): void {
    try {
      this.character[method](this.#caves[index] as Cave);
    } catch {}
    const at = this.#caves.indexOf(this.character.getLocation());
    this.#should = {
      ...this.#should,
      caves: this.#caves.map(stateOf),
      team: { ...this.#should.team, [this.#role.letter]: at },
    };
  }

  #change(index: number, change: Partial<CaveState>): void {
    const { caves } = this.#should;
    this.#should = { ...this.#should, caves: caves.with(index, { ...(caves[index] as CaveState), ...change }) };
  }

  #call(method: string, how: string, call: () => unknown, expectation: Expectation, from = this.#at): unknown {
    const caption = `${this.#role.name}.${method}${how}`;
    doing(caption, method);
    const got = call();
    this.#compare(caption, got, expectation, from);
    return got;
  }

  #compare(caption: string, got: unknown, { result, why, whyChanged, target }: Expectation, from = 0): void {
    const should = this.#should;
    const location = this.character.getLocation();
    const at = this.#caves.indexOf(location);
    const team = { ...should.team, [this.#role.letter]: at < 0 ? null : at };
    const yours = { ...should, caves: this.#caves.map(stateOf), team };
    const failWith = (message: string): never => fail(message, sceneOf(...this.#frames, [caption, should, yours]));
    const nameOf = (index: number): string => {
      if (index === target?.[0]) return target[1];
      if (index !== from) return `the cave in column ${index}`;
      return from === this.#at ? `the ${this.#role.name}'s own cave` : 'the old cave';
    };
    if (result !== undefined && got !== result) {
      const rule =
        typeof got === 'boolean' ? why : 'Every path through the method must end by returning true or false.';
      failWith(`expected ${result}, got ${show(got)}. ${rule}`);
    }
    const howToMove = this.#role.name === 'Character' ? MOVES : PARENT_MOVES;
    const moving = result ? howToMove : why;
    if (at !== this.#at) {
      const other = asCave(location) ? 'another Cave object' : show(location);
      const own = at < 0 ? other : nameOf(at);
      failWith(`expected getLocation() to give ${nameOf(this.#at)} afterwards, got ${own}. ${whyChanged ?? moving}`);
    }
    const difference = differenceOf(should, yours, nameOf);
    if (difference)
      failWith(`${difference.text} ${whyChanged ?? (difference.about === 'occupied' ? moving : KEEPS_CAVES)}`);
    this.#frames.push([caption, should]);
  }
}

/** Moves a character into each of `targets` from each of `starts`. Then he goes far, and on a long walk. */
export function tryMoves(role: Role, starts: readonly CaveState[], targets: readonly CaveState[], why: string): void {
  for (const [index, start] of starts.entries()) {
    const from = index === 0 ? '' : `from ${describeCave(start)} `;
    for (const to of targets) new Trial(role, [start, to]).move(1, `${from}into ${describeCave(to)}`, true, why);
  }
  const [open] = starts as [CaveState];
  const far = `${why} A teleport can send a character any distance.`;
  new Trial(role, [open, open, open, open]).move(3, 'into an open cave three columns away', true, far);
  const walk = new Trial(role, [open, open, open]);
  for (let move = 1; move <= 24; move++) {
    const column = [0, 1, 2, 1][move % 4] as number;
    walk.move(column, `into the open cave in column ${column}, as move ${move} of a walk`, true, why);
  }
}

import type { Invention } from '../../../extra.js';
import { MOST_LETTERS, OWN_LETTER, OWN_SIGN, PICTURE } from '../../../extra.js';
import { show } from '../../../guest/kit.js';
import { Cave } from '../model/cave.js';
import { Character } from '../model/character.js';
import type { Setup } from '../starter/extra-types.js';
import type { OwnKind } from './cavern.js';
import { ROLES, type Role } from './game.js';

export const USUAL_GROUND = [...'.#O*?'];
const LARGEST_SIDE = 40;

/** The sandbox shows this error's message as it is, with the line of the student's call. */
class Misuse extends Error {
  override readonly name = 'Misuse';
}

/** The student's file runs even if it has type errors, so each value that he passes is checked. */
export function demand(isRight: unknown, message: string): asserts isRight {
  if (!isRight) throw new Misuse(message);
}

export function textOf(value: unknown, what: string, most: number = MOST_LETTERS.sentence): string {
  demand(typeof value === 'string' && value.trim(), `${what} must be some text, but it is ${show(value)}.`);
  demand(value.length <= most, `${what} may have at most ${most} characters, but it has ${value.length}.`);
  return value.replace(/\s+/g, ' ').trim();
}

type MemberClass = Parameters<Setup['addMember']>[2];

/** TypeScript takes the starter's `Character` and the model's for two classes. In the sandbox, both are the student's. */
const made = (kind: MemberClass, start: Cave): Character => new kind(start) as Character;

/** Collects what the student's `setUp` adds. */
export class ExtraSetup implements Setup {
  readonly caves: OwnKind[] = [];
  readonly members: (Role & Invention & { readonly does: string })[] = [];
  readonly boards: { readonly title: string; readonly rows: readonly string[] }[] = [];
  goal = '';

  addCave(sign: string, name: string, picture: string, kind: new (row: number, col: number) => Cave): void {
    const rule = 'one of ~ ^ % & + !, or a capital letter other than A, M, F and O';
    this.#checkLook(sign, picture, OWN_SIGN, `The sign of a cave must be ${rule}`);
    demand(
      kind?.prototype instanceof Cave,
      'The last value must be a class that extends Cave. Write it without "new".',
    );
    const make = (row: number, col: number): Cave => new kind(row, col);
    this.caves.push({ sign, name: textOf(name, 'The name of a cave', MOST_LETTERS.name), picture, make });
  }

  addMember(letter: string, picture: string, kind: MemberClass): void {
    this.#addCharacter(letter, picture, kind, false);
  }

  addMonster(letter: string, picture: string, kind: MemberClass): void {
    this.#addCharacter(letter, picture, kind, true);
  }

  addBoard(title: string, rows: string[]): void {
    const name = textOf(title, 'The title of a board');
    const isList = Array.isArray(rows) && rows.every((row) => typeof row === 'string');
    demand(isList, "After its title, a board needs a list of rows, such as ['A.#', 'M.$'].");
    const width = [...(rows[0] ?? '')].length;
    demand(Math.max(rows.length, width) <= LARGEST_SIDE, `A board has at most ${LARGEST_SIDE} rows and columns.`);
    const letters = [...ROLES, ...this.members].map(({ letter }) => letter);
    const known = [...USUAL_GROUND, '$', ...letters, ...this.caves.map(({ sign }) => sign)];
    for (const row of rows) {
      const strange = [...row].find((sign) => !known.includes(sign));
      const advice = `Add it before you add the board, or use one of these: ${known.join(' ')}`;
      demand(!strange, `The row ${show(row)} has the unknown sign ${show(strange)}. ${advice}`);
      demand(row.length === width, `The row ${show(row)} has ${row.length} signs, but the first row has ${width}.`);
    }
    for (const sign of [...letters, '$']) {
      const count = rows.join('').split(sign).length - 1;
      const limit = sign === 'A' || sign === '$' ? 'exactly' : 'at most';
      const isRight = limit === 'exactly' ? count === 1 : count <= 1;
      demand(isRight, `A board must have ${limit} one ${show(sign)}, but this board has ${count}.`);
    }
    this.boards.push({ title: name, rows: [...rows] });
  }

  setGoal(text: string): void {
    this.goal = textOf(text, 'The goal');
  }

  #addCharacter(letter: string, picture: string, kind: MemberClass, isMonster: boolean): void {
    this.#checkLook(letter, picture, OWN_LETTER, 'The letter must be one capital other than A, M, F and O');
    const isCharacter = kind?.prototype instanceof Character;
    demand(isCharacter, 'The last value must be a class that extends Character. Write it without "new".');
    // Only an object can tell its name, so one is made in a cave that is on no board.
    const sample = made(kind, new Cave(0, 0));
    for (const method of ['getName', 'modifyCave', 'describeModification'] as const)
      demand(typeof sample[method] === 'function', `${kind.name} needs the method ${method}, as every character does.`);
    const name = textOf(sample.getName(), `The result of ${kind.name}.getName`, MOST_LETTERS.name);
    const does = textOf(sample.describeModification(), `The result of ${kind.name}.describeModification`);
    this.members.push({ letter, sign: letter, name, picture, does, isMonster, make: (start) => made(kind, start) });
  }

  #checkLook(sign: string, picture: string, pattern: RegExp, rule: string): void {
    demand(typeof sign === 'string' && pattern.test(sign), `${rule}, but it is ${show(sign)}.`);
    const owner = [...this.caves, ...this.members].find((each) => each.sign === sign);
    demand(!owner, `${show(sign)} already stands for the ${owner?.name}. Choose another.`);
    const isPicture = typeof picture === 'string' && PICTURE.test(picture);
    demand(isPicture, `A picture must be one emoji, such as "🔑", but it is ${show(picture)}.`);
  }
}

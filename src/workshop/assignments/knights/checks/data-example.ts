import { doing, expect, fail, NOT_SHARED, show } from '../../../guest/kit.js';
import { Fortune } from '../model/fortune.js';
import { GameData } from '../model/game-data.js';
import { Knight } from '../model/knight.js';
import { Mob } from '../model/mob.js';
import { answersOf, difference, expectAfter, expectAnswers, expectSame, hasMembers, label } from './compare.js';

/** The ids are not the places in the list. The last two knights have the same name. */
const ROSTER = [
  [12, 'Osric'],
  [2, 'Maud the Bold'],
  [7, 'Cedric'],
  [4, 'Hal 5th'],
  [5, 'Ida'],
  [6, 'Ida'],
] as const;
export const MONSTERS = ['Rat', 'Bat', 'Wolf', 'Troll', 'Ghost'];
export const FORTUNES = ['Heavy Axe', 'Wet Boots', 'Good Meal', 'Bad Dream', 'New Shield'];

const ALL_KNIGHTS = 'getKnights always returns every knight, in the order that the constructor was given.';
const NEVER_FINDS =
  'It returned undefined for every query, so see whether it returns what it finds. A return inside forEach ends only the inner function.';

function newData(...lists: [Knight[], Mob[], Fortune[]]): GameData {
  return new (class extends GameData {
    save = (): string => '';
  })(...lists);
}

/** Holds the student's GameData, and the party that it should have. A number names a knight by his place in ROSTER. */
export class Example {
  readonly knights = ROSTER.map(([id, name]) => new Knight(id, name, 30, 14, 2, 'D8', 0));
  readonly monsters = MONSTERS.map((name) => new Mob(name, 9, 11, 2, 'D4'));
  readonly fortunes = FORTUNES.map((name) => new Fortune(name, 1, 2, 3));
  readonly data: GameData;
  party: Knight[] = [];
  readonly #done: string[] = [];

  constructor(...active: number[]) {
    doing(`The constructor of GameData, with the knights ${label(this.knights)}`);
    this.data = newData([...this.knights], [...this.monsters], [...this.fortunes]);
    for (const place of active) this.join(place, true, 'There is room for him.');
  }

  /** Makes a second GameData from other lists. That must not change this one. */
  makeAnother(): void {
    doing('The constructor of a second GameData');
    newData(
      [new Knight(1, 'Edith', 8, 9, 0, 'D4', 0)],
      [new Mob('Toad', 1, 1, 1, 'D6')],
      [new Fortune('Fog', 0, 0, 0)],
    );
    this.#done.push('making a second GameData');
  }

  /** Fails if a second GameData changes the knights or the party of this one. */
  expectOwnLists(): void {
    this.makeAnother();
    this.expectLists(NOT_SHARED, NOT_SHARED);
  }

  /** Fails if, after a second GameData was made, `draw` gives something whose name is not in `names`. */
  expectOwnDraw(call: string, names: readonly string[], draw: () => unknown): void {
    this.makeAnother();
    doing(`${call}, ${this.when}`);
    const name = label(draw());
    if (!names.includes(name)) fail(`expected one of them, got ${name}. ${NOT_SHARED}`);
  }

  knight(place: number): Knight {
    return this.knights[place] as Knight;
  }

  get when(): string {
    return this.#done.length > 0 ? `after ${this.#done.join(', ')}` : 'on new data';
  }

  join(place: number, joins: boolean, why: string): void {
    const knight = this.knight(place);
    expect(this.#call('setActive', knight), joins, why);
    if (joins) this.party.push(knight);
    this.expectLists(joins ? 'A knight who joins is added to the party.' : 'A refused call changes nothing.');
  }

  leave(place: number): void {
    const knight = this.knight(place);
    this.#call('removeActive', knight);
    const why = this.party.includes(knight)
      ? 'He leaves, and no other knight does.'
      : 'He was not in the party, so nobody leaves.';
    this.party = this.party.filter((member) => member !== knight);
    this.expectLists(why);
  }

  expectLists(why: string, all = ALL_KNIGHTS): void {
    doing(`GameData.getActiveKnights, ${this.when}`);
    const party = this.data.getActiveKnights();
    if (!hasMembers(party, this.party)) fail(`${difference(party, this.party)} ${why}`);
    expectAnswers('GameData', this.data, this.when, { getKnights: this.knights }, all);
  }

  /** Each case is a query, the place of the knight that it should find, and the reason. */
  expectFinds(method: 'getKnight' | 'getActive', cases: readonly [string, number | undefined, string][]): void {
    const searched = method === 'getKnight' ? this.knights : this.party;
    const list = searched.map((knight) => `${knight.getName()} (id ${knight.getId()})`).join(', ');
    for (const [query, place, why] of cases) {
      doing(
        `GameData.${method}(${show(query)}), when the ${searched === this.party ? 'party is' : 'knights are'} [${list}]`,
      );
      const [got, should] = [this.data[method](query), place === undefined ? undefined : this.knight(place)];
      if (got === should) continue;
      const neverFinds = !got && cases.length > 2 && cases.every(([other]) => this.data[method](other) === undefined);
      expectSame(got, should, neverFinds ? `${why} ${NEVER_FINDS}` : why);
    }
    this.expectLists('A search changes nothing.');
  }

  /** Fails unless `drawn` is a list of copies that are not in `seen`. Adds the copies to `seen`. */
  expectCopies(call: string, drawn: readonly Mob[], seen: Set<Mob>): void {
    for (const monster of drawn) {
      doing(call);
      if (!(monster instanceof Mob))
        fail(`expected only monsters, got ${label(drawn)}. Check the index that you draw.`);
      const twice = seen.has(monster) && `the same ${label(monster)} object twice`;
      const wrong = this.monsters.includes(monster)
        ? `the very ${label(monster)} that the constructor was given`
        : twice;
      if (wrong) fail(`expected a new copy, got ${wrong}. Call copy() for each draw, so that a hit hurts one monster.`);
      seen.add(monster);
      const answers = { ...answersOf([monster.getName(), 9, 11, 2, 'D4']), getHP: 9 };
      expectAfter(call, 'a monster in the list', monster, answers, 'A copy has the values of its original.');
    }
  }

  #call(method: 'setActive' | 'removeActive', knight: Knight): unknown {
    const call = `${method}(${label(knight)})`;
    doing(`GameData.${call}, ${this.when}`, method);
    this.#done.push(call);
    return this.data[method](knight);
  }
}

import { type Check, doing, drawMany, drawsFor, fail } from '../../../guest/kit.js';
import { Fortune } from '../model/fortune.js';
import type { Mob } from '../model/mob.js';
import { expectAfter, expectSame, label } from './compare.js';
import { Example, FORTUNES, MONSTERS } from './data-example.js';
import { expectEven, expectIndependent, upTo } from './draws.js';

const ANY_CASE = 'A knight matches if his name contains the query. Capital and small letters count as the same.';

/** These searches have the same answers in the roster and in a party of its first four knights. */
const SEARCHES: readonly [string, number | undefined, string][] = [
  ['osric', 0, ANY_CASE],
  ['Osric', 0, ANY_CASE],
  ['7', 2, "The query is that knight's id."],
  ['12', 0, "The query is that knight's id."],
  ['2', 1, 'An id must be exactly the query.'],
  ['1', undefined, 'An id must be exactly the query, and nobody has the id 1.'],
  ['7 dwarves', undefined, 'An id must be exactly the query, and no name contains this query.'],
  ['Bold', 1, 'Any part of a name matches.'],
  ['maud the bold', 1, ANY_CASE],
  ['CED', 2, ANY_CASE],
  ['ric', 0, 'If several knights match, the first one is returned.'],
  ['5', 3, 'The first knight who matches is returned, whether he matches by name or by id.'],
  ['Zed', undefined, 'No knight matches.'],
  ['Osric II', undefined, 'The name must contain the whole query.'],
  ['.', undefined, 'No name contains a full stop.'],
];

const STARTS = 'getKnights returns the knights in the order that they were given, and the party starts empty.';
const JOINS = 'setActive adds a knight to the party and returns true.';
const LEAVES = 'removeActive takes that knight, and no other, out of the party.';
const COPIES = 'getRandomMonsters(count) returns that many copies, drawn evenly from all the monsters.';

export const dataChecks: readonly Check[] = [
  {
    name: STARTS,
    member: 'constructor',
    run() {
      const example = new Example();
      example.expectLists('No knight is active at the start.');
      example.expectOwnLists();
    },
  },
  {
    name: JOINS,
    member: 'setActive',
    restsOn: [STARTS],
    run() {
      const example = new Example();
      const [knight, fortune] = [example.knight(2), example.fortunes[0]];
      knight.addDamage(3);
      knight.setActiveFortune(fortune);
      for (const place of [2, 0, 4]) example.join(place, true, 'The party has room for four knights.');
      example.join(5, true, 'The party has room for four knights, and this Ida is another knight with the same name.');
      const when = 'GameData.setActive(Cedric), when he has 3 damage and a fortune';
      const answers = { getDamage: 3, getActiveFortune: fortune, getXP: 0 };
      expectAfter(when, 'Cedric', knight, answers, 'Joining the party does not change a knight.');
      new Example().expectLists('Knights joined another GameData before, but each GameData has its own party.');
      example.expectOwnLists();
    },
  },
  {
    name: 'setActive returns false and changes nothing if the knight is active already, or if four knights are.',
    member: 'setActive',
    restsOn: [JOINS],
    run() {
      const again = 'He is in the party already.';
      new Example(0).join(0, false, again);
      for (const place of [0, 1, 2]) new Example(0, 1, 2).join(place, false, again);
      const full = new Example(0, 1, 2, 3);
      for (const place of [4, 5]) full.join(place, false, 'A party has four knights at most.');
    },
  },
  {
    name: LEAVES,
    member: 'removeActive',
    restsOn: [JOINS],
    run() {
      new Example(0).leave(0);
      for (const place of [2, 0, 1, 3]) new Example(2, 0, 1).leave(place);
      new Example(4, 5).leave(5);
      const example = new Example(0, 1, 2, 3);
      for (const place of [1, 3]) example.leave(place);
      for (const place of [4, 1]) example.join(place, true, 'Two knights have left, so there is room for him.');
    },
  },
  {
    name: 'removeActive heals the knight, and leaves him his fortune.',
    member: 'removeActive',
    restsOn: [JOINS, LEAVES],
    run() {
      const example = new Example(0, 1);
      const [fortune] = example.fortunes;
      for (const knight of example.knights) {
        knight.addDamage(3);
        knight.setActiveFortune(fortune);
      }
      example.leave(0);
      const when = 'GameData.removeActive(Osric), when every knight has 3 damage and a fortune';
      const answers = { getDamage: 0, getActiveFortune: fortune, getXP: 0 };
      expectAfter(when, 'Osric', example.knight(0), answers, 'He is healed, and he keeps his fortune and XP.');
      for (const knight of example.knights.slice(1))
        expectAfter(when, label(knight), knight, { ...answers, getDamage: 3 }, 'Only Osric is healed.');
    },
  },
  {
    name: 'getKnight returns the first knight who matches the query, or undefined.',
    member: 'getKnight',
    restsOn: [STARTS],
    run: () => new Example().expectFinds('getKnight', [...SEARCHES, ['6', 5, "The query is the second Ida's id."]]),
  },
  {
    name: 'getActive searches in the same way, but only in the party.',
    member: 'getActive',
    restsOn: [JOINS, 'getKnight returns the first knight who matches the query, or undefined.'],
    run() {
      new Example().expectFinds('getActive', [['Osric', undefined, 'Osric is not active.']]);
      const example = new Example(2);
      example.expectFinds('getActive', [
        ['12', undefined, 'The knight with that id is not active.'],
        ['ric', 2, 'Osric matches too, but he is not active.'],
      ]);
      doing('GameData.getKnight("ric"), when only Cedric is active');
      expectSame(example.data.getKnight('ric'), example.knight(0), 'getKnight still searches every knight, in order.');
      new Example(0, 1, 2, 3).expectFinds('getActive', SEARCHES);
    },
  },
  {
    name: 'getRandomFortune draws evenly from all the fortunes.',
    member: 'getRandomFortune',
    run() {
      const example = new Example();
      const { data } = example;
      const call = `GameData.getRandomFortune, with the fortunes [${FORTUNES.join(', ')}]`;
      // Each use of an import is slow in the sandbox, so the class is kept in a variable.
      const Wanted = Fortune;
      const names = drawMany(call, drawsFor(1 / FORTUNES.length), () => {
        const fortune: unknown = data.getRandomFortune();
        if (fortune instanceof Wanted) return fortune.getName();
        return fail(
          `expected one of them, got ${label(fortune)}. Check the index that you draw, and keep the list whole.`,
        );
      });
      expectEven(names, FORTUNES, String, 'Every fortune is equally likely.');
      expectIndependent(names, FORTUNES.length, 'fortune');
      example.expectOwnDraw(call, FORTUNES, () => data.getRandomFortune());
    },
  },
  {
    name: COPIES,
    member: 'getRandomMonsters',
    run() {
      const example = new Example();
      const seen = new Set<Mob>();
      const callOf = (count: number): string => `GameData.getRandomMonsters(${count})`;
      const draw = (count: number): Mob[] => {
        const drawn = example.data.getRandomMonsters(count);
        if (drawn?.length !== count) fail(`expected a list of ${count}, got ${label(drawn)}. The count says how many.`);
        return drawn;
      };
      for (const count of [1, 2, 0, 3, 8, 8, 8, 8]) {
        doing(callOf(count));
        example.expectCopies(callOf(count), draw(count), seen);
      }
      const call = `${callOf(4)}, with the monsters [${MONSTERS.join(', ')}]`;
      const names = drawMany(call, drawsFor(1 / MONSTERS.length) / 4, () =>
        draw(4).map((mob) => mob?.getName()),
      ).flat();
      expectEven(names, MONSTERS, String, 'Every monster is equally likely.');
      expectIndependent(names, MONSTERS.length, 'monster');
      example.expectOwnDraw(call, MONSTERS, () => draw(4)[0]);
    },
  },
  {
    name: 'With no count, the number of monsters is drawn evenly from 1 to the size of the party.',
    member: 'getRandomMonsters',
    restsOn: [JOINS, COPIES],
    run() {
      const [example, counted] = [new Example(), new Example()];
      // Making copies is slow, and only their number matters in `counted`. So each of its monsters makes only one.
      for (const monster of counted.monsters) {
        const copy = monster.copy();
        Object.defineProperty(monster, 'copy', { value: () => copy });
      }
      for (const size of upTo(4)) {
        for (const each of [example, counted]) each.join(size, true, 'There is room for him.');
        const call = `GameData.getRandomMonsters(), with a party of ${size}`;
        const why = "The number is drawn evenly from 1 to the party's size.";
        // Some uneven draws are even for a small party, so the largest party gets the most draws.
        const counts = drawMany(call, size === 4 ? drawsFor(1 / size) : 200, () => {
          const { length } = counted.data.getRandomMonsters();
          if (length >= 1 && length <= size) return length;
          return fail(`expected ${size > 1 ? `1 to ${size} monsters` : '1 monster'}, got ${length}. ${why}`);
        });
        expectEven(counts, upTo(size), (count) => `a list of ${count}`, why);
        example.expectCopies(call, example.data.getRandomMonsters(), new Set());
      }
    },
  },
].map((check) => ({ ...check, file: 'game-data.ts' }));

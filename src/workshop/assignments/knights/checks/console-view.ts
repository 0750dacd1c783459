import { type Check, doing, fail, NOT_SHARED, show } from '../../../guest/kit.js';
import { ConsoleView } from '../model/console-view.js';
import { Fortune } from '../model/fortune.js';
import type { GameView } from '../model/game-view.js';
import { Knight } from '../model/knight.js';
import { Mob } from '../model/mob.js';
import { label } from './compare.js';

type Call = { [Name in keyof GameView]: [Name, ...Parameters<GameView[Name]>] }[keyof GameView];

const WHOLE_OBJECT = '[object Object]';
const USE_NAME = `A whole object in a string becomes ${WHOLE_OBJECT}. Print its getName() instead.`;

const fightersIn = ([, ...values]: Call): Mob[] => values.flat().filter((value) => typeof value === 'object');

/** Returns a function that makes one call of a new view, and returns what that call printed. */
function newView(): (call: Call, note?: string) => string {
  let lines: unknown[] = [];
  doing('The constructor of ConsoleView');
  const view = new ConsoleView((line) => lines.push(line));
  return (call, note = '') => {
    const [name, ...values] = call;
    lines = [];
    doing(`ConsoleView.${name}(${values.map(label).join(', ')})${note}`, name);
    Reflect.apply(view[name], view, values);
    return lines.join('\n');
  };
}

/** Returns calls of every method that takes fighters. The shortest lists come first. */
function callsWithFighters(): Call[] {
  const knights = ['Osric', 'Maud', 'Wystan', 'Edith'].map(
    (name, index) => new Knight(index + 1, name, 30, 14, 2, 'D8', 0),
  );
  const monsters = ['Goblin', 'Wolf', 'Spider', 'Ghost'].map((name) => new Mob(name, 9, 11, 0, 'D4'));
  const [knight, monster] = [knights[0] as Knight, monsters[0] as Mob];
  const shuffled = [knights[1], knights[2], knights[0]] as Knight[];
  const [unlucky, fallen] = [new Knight(9, 'Bertram', 8, 9, -1, 'D4', 3), new Mob('Troll', 9, 11, 0, 'D4')];
  for (const fighter of [unlucky, fallen]) fighter.addDamage(12);
  for (const one of knights)
    one.setActiveFortune(new Fortune('Heavy Axe', 5, -1, 1, one === knight ? 'D12' : undefined));
  return [
    ['showKnight', knight],
    ['showKnight', unlucky],
    ['printAttack', knight, monster, 3],
    ['printAttack', knight, monster, 0],
    ['printAttack', monster, knight, 1],
    ['printAttack', monster, knight, 0],
    ['printAttack', knight, fallen, 12],
    ['printFallen', fallen],
    ['printFallen', unlucky],
    ['printFallen', knight],
    ['listKnights', [unlucky]],
    ...[1, 2, 4].flatMap((size): Call[] => [
      ['listKnights', knights.slice(0, size)],
      ['printFortunes', knights.slice(0, size)],
      ['printBattle', monsters.slice(0, size), knights.slice(0, size)],
    ]),
    ['printBattle', [monster], knights],
    ['printBattle', monsters, [knight]],
    ['listKnights', [...knights, unlucky]],
    // These lists are in no order of id, name or health, so a view that sorts them changes them.
    ['listKnights', shuffled.toSpliced(1, 0, unlucky)],
    ['printFortunes', [...shuffled]],
    ['printBattle', monsters.toSpliced(1, 0, fallen), shuffled],
  ];
}

/** Gives the reason why a value is not in the text. `rule` is used unless the text shows the cause. */
function whyNotIn(text: string, rule: string): string {
  if (/\$\{/.test(text)) return 'A value is put into a string only between backticks, and not between quotes.';
  return text.includes(WHOLE_OBJECT) ? USE_NAME : rule;
}

/** Lists what a view could change by mistake: the order and length of each list, and the state of each fighter. */
function factsOf(call: Call): string[] {
  const lists = call.filter(Array.isArray).map((list) => `the list ${label(list)}`);
  const fighters = fightersIn(call).map((one) => {
    const more =
      one instanceof Knight ? `, ${one.getXP()} XP and ${one.getActiveFortune()?.getName() ?? 'no fortune'}` : '';
    return `${one.getName()} with ${one.getHP()} health${more}`;
  });
  return [...lists, ...fighters];
}

const PRINTS = 'Every method of the view prints something.';

export const viewChecks: readonly Check[] = [
  {
    name: PRINTS,
    run() {
      const print = newView();
      const plain = ['printHelp', 'knightNotFound', 'setActiveFailed', 'printDefeated', 'askToContinue'] as const;
      const why = 'Call the print function that the constructor was given, and not console.log.';
      for (const note of ['', ', for the second time']) {
        for (const call of [...plain.map((name): Call => [name]), ...callsWithFighters()])
          if (print(call, note).trim() === '') fail(`expected a line of text, got nothing. ${why}`);
      }
      // An empty list may print nothing, but it must not cause an error.
      for (const name of ['listKnights', 'printFortunes'] as const) print([name, []]);
      newView();
      for (const call of callsWithFighters().slice(0, 1))
        if (print(call, ', after a second view was made with another print function').trim() === '')
          fail(`expected a line of text, got nothing. ${NOT_SHARED}`);
    },
  },
  {
    name: 'The view prints the name of each fighter that it is given.',
    restsOn: [PRINTS],
    run() {
      const print = newView();
      const why = 'Print getName() of every fighter.';
      for (const call of callsWithFighters()) {
        const names = fightersIn(call).map(label);
        const text = print(call);
        for (const name of names) {
          if (!text.toLowerCase().includes(name.toLowerCase()))
            fail(`expected the name ${name} in the text, got ${show(text)}. ${whyNotIn(text, why)}`);
        }
        if (text.includes(WHOLE_OBJECT)) fail(`expected names, got ${show(text)}. ${USE_NAME}`);
      }
    },
  },
  {
    name: "showKnight prints the knight's current health, armor, die and XP.",
    member: 'showKnight',
    restsOn: [PRINTS],
    run() {
      const print = newView();
      const knight = new Knight(1, 'Osric', 61, 14, 2, 'D8', 29);
      knight.addDamage(18);
      const why = 'A card has getHP(), getArmor(), getDamageDie() and getXP().';
      const expectCard = (note: string): void => {
        const text = print(['showKnight', knight], note);
        const facts = {
          'current health': knight.getHP(),
          armor: knight.getArmor(),
          die: knight.getDamageDie(),
          XP: knight.getXP(),
        };
        for (const [fact, value] of Object.entries(facts)) {
          if (!new RegExp(`${fact === 'die' ? '' : '(?<![1-9])'}${value}(?!\\d)`, 'i').test(text))
            fail(`expected his ${fact}, ${value}, in the text, got ${show(text)}. ${whyNotIn(text, why)}`);
        }
      };
      expectCard(', when he has 18 damage');
      knight.setActiveFortune(new Fortune('Heavy Axe', 7, 3, 1, 'D12'));
      knight.addXP(8);
      expectCard(', after he got a fortune and more XP');
    },
  },
  {
    name: 'The view changes no fighter and no list.',
    restsOn: [PRINTS],
    run() {
      const print = newView();
      const why = 'A view only shows things. Note that sort, reverse, pop and shift change their list.';
      for (const call of callsWithFighters()) {
        const before = factsOf(call);
        print(call);
        const after = factsOf(call);
        for (const [index, fact] of before.entries())
          if (after[index] !== fact) fail(`expected ${fact} afterwards, got ${after[index]}. ${why}`);
      }
    },
  },
].map((check) => ({ ...check, file: 'console-view.ts' }));

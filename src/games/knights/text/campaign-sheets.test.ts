import { expect, test } from 'vitest';
import { isOver, nextOrder } from '../../../../test/support/campaigner.js';
import { Session } from '../../../core/session.js';
import { widthOf } from '../../../core/text/layout.js';
import { Campaign, ConsoleView, CSVGameData, describeReport, GameController } from '../index.js';

function campaign(lord = 1) {
  const session = new Session(new Campaign(CSVGameData.parse(), { seed: '7', lord }));
  const last = { text: '', sentence: '' };
  const console = new ConsoleView((text) => (last.text = text));
  const controller = new GameController(session, {
    show(report, state) {
      console.show(report, state);
      last.sentence = describeReport(report, state);
    },
  });
  controller.start();
  const type = (...lines) => {
    for (const line of lines) controller.execute(line);
    return last.text;
  };
  return { session, last, type };
}

test.each([
  [1, 'The campaign is won'],
  [10, 'The campaign is lost'],
])('against a lord of %d every screen fits 80 columns, and it ends with a chronicle', (lord, ending) => {
  const { session, type, last } = campaign(lord);
  const screens = [last.text];
  while (!isOver(session.observe())) screens.push(type(nextOrder(session.observe())));
  expect(screens.flatMap((screen) => screen.split('\n')).filter((line) => widthOf(line) > 80)).toEqual([]);
  expect(screens.join('')).toMatch(/^Rounds \d+ to \d+: the party deals \d+ and takes \d+\.$/m);
  expect(screens.join('')).not.toContain('against armor');
  expect(last.sentence).toContain(ending);
  expect(last.text).toContain(`Your score is ${session.observe().campaign.score}.`);
  expect(last.text.includes('next for the lord of level 2')).toBe(lord === 1);
  expect(screens.join('')).toMatch(/^[\w ]+ could fall to the next blow\.$/m);
  expect(last.text).toMatch(/The chronicle\n\w.*: Level \d+, \d+ quests?, felled \d+, dealt \d+/);
});

test('the roads, the company and the odds can be looked at', () => {
  const { type, last, session } = campaign();
  const { roads, lord } = session.observe().campaign;
  for (const text of [type('roads'), last.sentence]) {
    for (const { name } of [...roads, lord[0]]) expect(text).toContain(name);
  }
  expect(type('ls')).toMatch(/ 1 {2}Aldith.* 1 \(0\/4\)/);
  expect(type('help')).toContain('flee X');
  expect(type('odds')).toContain('once a party is picked');
  expect(type('set active 1', 'odds')).toMatch(
    new RegExp(`^road 1 \\(${roads[0].name}\\):\n  1 battle:  \\d+% to win`),
  );
});

test('a number alone picks from what is on offer, and a knight flees by name', () => {
  const { type, session } = campaign();
  expect(type('set active aldith', 'set active bram', 'quest', '1')).toMatch(/Which fortune does Bram/);
  expect(type('1', '1', 'flee aldith')).toContain('Aldith the Steady flees');
  expect(type('atack 1')).toContain('Did you mean "attack 1"');
  expect(session.observe()).toMatchObject({ status: 'battle', party: [2] });
});

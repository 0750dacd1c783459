import { expect, test } from 'vitest';
import { BLANK, mob, start } from '../../../../test/support/campaign.js';
import { completions } from '../../../core/commands.js';
import { Session } from '../../../core/session.js';
import { Campaign, CSVGameData, GameController, KnightsGame } from '../index.js';

function typing(game) {
  const session = new Session(game);
  let last;
  const controller = new GameController(session, { show: (report, state) => (last = { ...report, ...state }) });
  const type = (...lines) => {
    for (const line of lines) controller.execute(line);
    return last;
  };
  return { session, type };
}
const classic = () => typing(new KnightsGame(CSVGameData.parse()));

test.each([
  ['party 1 2 3 4', [1, 2, 3, 4], ['set active 3', 'set active 4']],
  ['party 2,1', [2, 1], ['remove 1', 'set active 1']],
  ['PARTY Aldith the Steady 7', [1, 7], ['remove 2', 'set active 7']],
  ['party aldith, bram', [1, 2], []],
  ['party', [1, 2], []],
])('%s is saved as the fewest single moves', (line, party, entries) => {
  const { session, type } = classic();
  expect(type('set active 1', 'set active 2', line).party).toEqual(party);
  expect(session.entries.slice(2)).toEqual(entries);
});

test.each([
  ['party 3 4 5 6 7', 'party-full'],
  ['party 3 99', 'no-such-knight'],
  ['party ,', 'no-such-knight'],
  ['party 1 aldith', 'in-party'],
  ['new', 'no-new-game'],
])('%s is refused whole', (line, code) => {
  expect(classic().type('party 2', line)).toMatchObject({ code, party: [2] });
});

test('party takes no fallen knight, and none outside camp', () => {
  const saved = start().snapshot();
  saved.company[2] = {
    ...saved.company[2],
    hp: 0,
    deeds: { ...saved.company[2].deeds, fellOnDay: 1 },
  };
  const { type } = typing(Campaign.open(saved));
  expect(type('party 1', 'party 2 3')).toMatchObject({ code: 'fallen', party: [1] });
  expect(type('quest', 'party 1')).toMatchObject({ code: 'choosing-fortune' });
});

test('take finds a card by name wherever it has moved to, and never guesses', () => {
  const camp = typing(start());
  expect(camp.type('take axe').code).toBe('in-camp');
  camp.type('party 1 2', 'quest');
  const offer = [BLANK, ...['Great Axe', 'Axe', 'Épée'].map((name) => mob(name, 0, 0, 0, 'D8'))];
  const { session, type } = typing(Campaign.open({ ...camp.session.game.snapshot(), offer }));
  const controller = new GameController(session, { show: () => undefined });
  expect(completions(controller.commands, controller, 'take gr')).toEqual(['take Great Axe']);
  expect(type('take ax').code).toBe('no-such-card');
  expect(type('take bow').code).toBe('no-such-card');
  type('take AXE', 'take epee');
  expect(session.entries).toEqual(['take 3', 'take 3']);
});

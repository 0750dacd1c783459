import { expect, test } from 'vitest';
import { completions } from '../../core/commands.js';
import { InputError } from '../../core/errors.js';
import { Session } from '../../core/session.js';
import { widthOf } from '../../core/text/layout.js';
import { Campaign, ConsoleView, CSVGameData, describeReport, GameController } from './index.js';

const ROSTER = ['Kayleigh of the 4 Winds', 'Kay', 'Ségurant', 'Bors', 'Søren']
  .map((name) => `${name},30,14,1,D8,0`)
  .join('\n');

const HARMLESS = 'MOB,Newt,20,9,-99,D4\nFORTUNE,Omen,1,1,1,-';

/** A second view, with no console: it keeps what it is shown. */
class Scribe {
  shown = [];
  show(report, state) {
    this.shown.push({ ...report, state, text: describeReport(report, state) });
  }
}

function scribed(lines, host = {}) {
  const view = new Scribe();
  const controller = GameController.newGame(CSVGameData.parse({ roster: ROSTER, data: HARMLESS }), view, {
    seed: '1',
    ...host,
  });
  for (const line of lines) controller.execute(line);
  return view.shown;
}

function printed(lines, options = {}, roster = ROSTER) {
  let text = '';
  const view = new ConsoleView((more) => (text += more), options);
  const controller = GameController.newGame(CSVGameData.parse({ roster }), view, { seed: '1' });
  for (const line of lines) controller.execute(line);
  return text;
}

test('another view plays a whole quest', () => {
  const shown = scribed(['set active 1', 'set active 2', 'set active 3', 'set active 4', 'Adventure', 'no']);
  const { events, state, text } = shown[4];
  expect(events.slice(0, 5).map(({ type }) => type)).toEqual(['fortune', 'fortune', 'fortune', 'fortune', 'battle']);
  expect(events.at(-1)).toMatchObject({ type: 'battle-ended', result: 'victory' });
  expect(state.status).toBe('quest');
  expect(shown[5].state.status).toBe('camp');
  expect(text).toMatch(/draws .* The party meets .* Victory after/);
});

test.each([
  ['4', 4],
  ['kay', 2],
  ['ka', 1],
  ['SEGURANT', 3],
  ['soren', 5],
  ['4   winds', 1],
])('"%s" names knight %d', (name, id) => {
  expect(scribed([`show ${name}`])[0].knight.id).toBe(id);
});

test.each([
  [['quest'], 'party-empty'],
  [['set active 1', 'set active 1'], 'in-party'],
  [[1, 2, 3, 4, 5].map((id) => `set active ${id}`), 'party-full'],
  [['remove active bors'], 'not-in-party'],
  [['show nobody'], 'no-such-knight'],
  [['show'], 'no-such-knight'],
  [['odds'], 'party-empty'],
  [['undo'], 'no-undo'],
  [['dance'], 'unknown-command'],
  [['save'], 'cannot-save'],
])('%j is refused: %s', (lines, code) => {
  expect(scribed(lines).at(-1)).toMatchObject({ type: 'refused', code });
});

test("save keeps the case and spaces of a file's name, and reports a failure", () => {
  const files = [];
  const saveRoster = (file) => {
    if (file === 'full') throw new InputError('The disk is full.');
    files.push(file);
  };
  const shown = scribed(['SAVE', 'save  My  File.csv', 'save "a b.csv"', 'save full'], { saveRoster });
  expect(files).toEqual(['saveData.csv', 'My  File.csv', 'a b.csv']);
  expect(shown.at(-1)).toMatchObject({ type: 'refused', text: 'The disk is full.' });
});

test('the console tells a battle briefly, and every roll on request', () => {
  const lines = ['set active 1', 'set active 2', 'quest'];
  expect(printed(lines).split('\n').length).toBeLessThan(35);
  expect(printed(lines)).not.toContain('against armor');
  expect(printed(lines, { rolls: true })).toMatch(/Kay (hits|misses) .*\(\d+[+-]\d+ against armor \d+\)/);
});

test('cards stay aligned and within 80 columns, whatever the names', () => {
  const roster = ['Ségurant', 'Se\u0301gurant', '騎士の中の騎士'.repeat(8), 'Kay 🐉 👨‍👩‍👧', 'K'.repeat(100)]
    .map((name) => `${name},30,14,1,D8,0`)
    .join('\n');
  for (const id of [1, 2, 3, 4, 5]) {
    const widths = printed([`show ${id}`], { unicode: true }, roster)
      .trimEnd()
      .split('\n')
      .map(widthOf);
    expect(new Set(widths).size).toBe(1);
    expect(widths[0]).toBeLessThanOrEqual(80);
  }
  const rows = printed(['ls'], {}, roster).trimEnd().split('\n').slice(1);
  expect(new Set(rows.map(widthOf)).size).toBe(1);
});

test('odds count wounds and fortunes, and asking never disturbs the dice', () => {
  const play = (lines) => {
    const view = new Scribe();
    const data = CSVGameData.parse({ roster: 'Kay,40,0,20,D4,0', data: 'MOB,Newt,30,0,20,D4\nFORTUNE,Omen,5,0,0,-' });
    const controller = GameController.newGame(data, view, { seed: '1' });
    for (const line of ['set active 1', ...lines]) controller.execute(line);
    return view.shown;
  };
  const [, fresh, , wounded, last] = play(['odds', 'quest', 'odds', 'y']);
  expect(fresh.odds.win).toBeGreaterThan(0.98);
  expect(wounded.odds.win).toBeLessThan(0.3);
  expect(last).toEqual(play(['quest', 'y']).at(-1));
});

test.each([
  ['qest', 'quest'],
  ['set activ bors', 'set active bors'],
  ['shwo 3', 'show 3'],
  ['show segurnat', 'Ségurant'],
  ['dance', undefined],
])('for "%s" it suggests %s', (line, guess) => {
  expect(/Did you mean "(.*?)"/.exec(scribed([line])[0].message)?.[1]).toBe(guess);
});

test.each([
  ['se', ['set active ']],
  ['show seg', ['show Ségurant']],
  ['set active kay', ['set active Kayleigh of the 4 Winds']],
  ['remove ', ['remove Kay']],
])('"%s" completes to %j', (line, lines) => {
  const controller = GameController.newGame(CSVGameData.parse({ roster: ROSTER }), new Scribe(), { seed: '1' });
  controller.execute('set active 2');
  expect(completions(controller.commands, controller, line)).toEqual(lines);
});

test('a person is asked before a pointless rest or a flight, and a program is not', () => {
  const session = new Session(new Campaign(CSVGameData.parse(), { seed: '7' }));
  const controller = new GameController(session, { show: () => undefined }, { asksFirst: true });
  const priceOf = (line) => controller.execute(line) && controller.state.question?.price;
  expect(priceOf('rest')).toBe('Nobody is wounded, so a rest gains nothing. Then day 2 begins.');
  expect(['flee all', 'party 1 2', 'quest', '1', '1', '1'].filter(priceOf)).toEqual([]);
  expect(priceOf('flee all')).toMatch(/^Each knight goes home with 0 XP.* The quest ends/);
  expect(priceOf('flee bram')).toMatch(/^Bram Ironside goes home .* fights on without him/);
  expect(session.observe()).toMatchObject({ party: [1, 2], campaign: { day: 1 } });
  controller.confirm();
  expect(session.observe().party).toEqual([1]);
  new GameController(session, { show: () => undefined }).execute('flee all');
  expect(session.observe().status).toBe('camp');
});

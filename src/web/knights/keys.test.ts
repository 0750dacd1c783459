import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { fakeBrowser, inNewTab } from '../../../test/support/fake-browser.js';

beforeEach(() => {
  fakeBrowser();
  // A hidden page makes no sound.
  vi.stubGlobal('document', { hidden: true, documentElement: { dataset: {} } });
  vi.useFakeTimers({ toFake: ['performance'] });
});
afterEach(() => void vi.useRealTimers());

/** Starts a game. `keys` presses keys, where _ stands for Space, and returns the state. */
async function start(rules, seed = '7') {
  const { Session } = await inNewTab(() => import('../../core/session.js'));
  const { CSVGameData } = await import('../../games/knights/csv/csv-game-data.js');
  const { startGame } = await import('../../games/knights/definition.js');
  const { ClassicScreens } = await import('./classic/screen.js');
  const { CampaignScreens } = await import('./campaign/screen.js');
  const session = new Session(startGame(rules, CSVGameData.parse(), { seed }));
  const view = new (rules === 'classic' ? ClassicScreens : CampaignScreens)(session);
  const keys = (text) => {
    for (const key of text.replaceAll('_', ' ')) view.press(key);
    return view.state.value;
  };
  return { view, session, keys };
}

describe('in a campaign', () => {
  test('digits and letters pick knights, then fortunes, then a road', async () => {
    const { view, keys } = await start('campaign');
    expect(keys('1220b').party).toEqual([1, 10, 12]);
    expect([keys('_').status, keys('111').status, keys('1').status]).toEqual(['fortune', 'road', 'battle']);
    expect(view.press('q')).toBe(false);
  });

  test('Space only skips a playback, and the next Space fights on', async () => {
    const { view, session, keys } = await start('campaign');
    keys('1234_111112');
    const save = session.save();
    expect(view.behind).toBe(true);
    keys('_');
    expect([view.behind, session.save()]).toEqual([false, save]);
    keys('_');
    expect(session.save()).not.toBe(save);
  });

  test('a Space that comes just after a playback has run out does nothing', async () => {
    const { view, session, keys } = await start('campaign');
    keys('1234_111112');
    const save = session.save();
    view.playback.value.follow(Infinity);
    keys('_');
    expect(session.save()).toBe(save);
    vi.advanceTimersByTime(600);
    keys('_');
    expect(session.save()).not.toBe(save);
  });
});

test.each([
  ['campaign', '1234_111112'],
  ['classic', '_'],
])('after a reload, a %s game still has the events of its last battle', async (rules, presses) => {
  const { view, session, keys } = await start(rules);
  if (rules === 'classic') view.execute('set active 1');
  keys(presses);
  session.compact();
  const { KNIGHTS } = await import('../../games/knights/definition.js');
  const reload = () => new view.constructor(session.constructor.open(KNIGHTS, session.save())).playback.value.events;
  expect(view.happened('attack')).toBe(true);
  expect(reload()).toEqual(view.playback.value.events);

  // Another tab makes a move, so the events that this tab kept are out of date.
  expect(session.play(session.game.legalMoves()[0]).ok).toBe(true);
  expect(reload()).toEqual([]);
});

test('in classic quests, Space leads through the fortunes and the battle, and N waits for its end', async () => {
  const { view, keys } = await start('classic', '1');
  for (const id of [1, 2, 3, 4]) view.execute(`set active ${id}`);
  keys('_');
  expect([view.showsFortunes, view.behind]).toEqual([true, true]);
  expect([keys('_n').status, view.showsFortunes, view.behind]).toEqual(['quest', false, true]);
  expect([keys('_').status, view.behind]).toEqual(['quest', false]);
  expect([keys('n').status, view.showsBattle]).toEqual(['camp', false]);
});

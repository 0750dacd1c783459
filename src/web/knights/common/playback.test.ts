import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Playback } from './playback.js';

const lineUp = { knights: [{ id: 1, name: 'Kay' }], monsters: [{ name: 'Newt' }] };
const EVENTS = [{ type: 'battle', ...lineUp }, { type: 'attack' }, { type: 'battle-ended' }];
const STATE = { knights: [{ id: 1, name: 'Bors' }], party: [1], monsters: [] };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('only the events that the scene has shown count as seen', () => {
  const playback = new Playback(EVENTS, STATE);
  playback.sceneProps.onProgress(2);
  expect([playback.seen, playback.over]).toEqual([EVENTS.slice(0, 2), false]);
  playback.sceneProps.onProgress(3);
  expect([playback.seen, playback.over, playback.sceneProps.skipped]).toEqual([EVENTS, true, false]);
});

test('skipping shows everything, and events without an attack need no playback', () => {
  const playback = new Playback(EVENTS, STATE);
  playback.skip();
  expect([playback.seen, playback.sceneProps.skipped]).toEqual([EVENTS, true]);
  expect(new Playback(EVENTS.slice(0, 1), STATE).over).toBe(true);
});

test("the line-up comes from the battle's first event, or else from the state", () => {
  expect(new Playback(EVENTS, STATE).lineUp).toEqual(lineUp);
  expect(new Playback(EVENTS.slice(1), STATE).lineUp).toEqual({ knights: STATE.knights, monsters: [] });
});

test('a fight has "just ended" for a moment after it runs out, but not after it is skipped', () => {
  const [watched, skipped] = [new Playback(EVENTS, STATE), new Playback(EVENTS, STATE)];
  skipped.skip();
  for (const playback of [watched, skipped]) playback.sceneProps.onProgress(3);
  expect([watched.hasJustEnded, skipped.hasJustEnded]).toEqual([true, false]);
  vi.advanceTimersByTime(600);
  expect(watched.hasJustEnded).toBe(false);
});

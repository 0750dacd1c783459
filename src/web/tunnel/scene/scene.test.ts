import { expect, test } from 'vitest';
import { recast } from './cast.js';
import {
  CAVE_HEIGHT,
  CAVE_PITCH,
  caveFloor,
  coalAt,
  HEADROOM,
  layOutMine,
  liftAt,
  SHAFT_WIDTH,
} from './scenery/layout.js';

test.for([
  [320, 200],
  [390, 490],
  [360, 900],
  [1232, 460],
  [2500, 700],
] as const)('lift, queue, cave and coal face are all drawn for %i×%i', ([width, height]) => {
  for (let places = 2; places <= 12; places++) {
    for (const capacity of [1, 2, 3]) {
      const layout = layOutMine({ width, height, covered: 40 }, places, capacity);
      const [lift, coal, reach] = [liftAt(layout), coalAt(layout), places * layout.run];
      expect(lift.x - SHAFT_WIDTH / 2).toBeGreaterThan(layout.left - 1);
      expect(lift.x + SHAFT_WIDTH / 2).toBeLessThan(-reach - 30);
      expect(lift.y - HEADROOM).toBeGreaterThan(layout.top);
      expect(caveFloor(layout) - CAVE_HEIGHT).toBeGreaterThan(layout.top);
      expect(capacity * CAVE_PITCH).toBeLessThan(layout.right + 1);
      expect(coal.x).toBeGreaterThan(reach + 30);
      expect(coal.x).toBeLessThan(layout.right - 80);
      expect(coal.y).toBeLessThan(layout.bottom - 40 / layout.scale);
    }
  }
});

test.for([
  [320, 200],
  [390, 490],
  [360, 900],
  [420, 340],
  [1232, 460],
] as const)('in %i×%i the view holds the queue, the cave and the end that the queue is at', ([width, height]) => {
  for (let places = 2; places <= 12; places++) {
    for (const capacity of [1, 2, 3]) {
      const layout = layOutMine({ width, height, covered: 40 }, places, capacity);
      for (const side of ['left', 'middle', 'right'] as const) {
        const view = layout.views?.[side] ?? layout;
        expect((view.right - view.left) * layout.scale).toBeCloseTo(width);
        expect((view.bottom - view.top) * layout.scale).toBeCloseTo(height);
        for (const { along } of recast(undefined, { queue: 'B'.repeat(places), side, cave: '' }).queue) {
          expect(along * layout.run - 50).toBeGreaterThan(view.left);
          expect(along * layout.run + 50).toBeLessThan(view.right);
          expect(along * layout.drop - 150).toBeGreaterThan(view.top);
          expect(along * layout.drop).toBeLessThan(view.bottom - 40 / layout.scale);
        }
        expect(view.left).toBeLessThan(side === 'left' ? liftAt(layout).x - SHAFT_WIDTH / 2 + 1 : -100);
        expect(view.right).toBeGreaterThan(side === 'right' ? coalAt(layout).x + 80 : capacity * CAVE_PITCH - 1);
        expect(view.top).toBeLessThan(caveFloor(layout) - CAVE_HEIGHT);
      }
    }
  }
});

test('twelve miners on a phone are each over 50 pixels tall', () => {
  expect(150 * layOutMine({ width: 390, height: 490, covered: 40 }, 12, 3).scale).toBeGreaterThan(50);
});

test('the one at the mouth climbs, and the rest close up', () => {
  const before = recast(undefined, { queue: 'BBB', side: 'right', cave: '' });
  const { queue, cave } = recast(before, { queue: 'BBB', side: 'left', cave: '' });
  const after = recast({ queue, cave }, { queue: 'BB', side: 'left', cave: 'B' });
  expect(after.cave).toMatchObject([{ id: 2, gait: 'climbs', depth: 1 }]);
  expect(after.queue).toMatchObject([
    { id: 0, along: -2, facing: 1 },
    { id: 1, along: -1, facing: 1 },
  ]);
});

test('a scene can start anywhere, and change its people', () => {
  const before = recast(undefined, { queue: 'BO', side: 'left', cave: '' });
  expect(recast(before, { queue: 'a', side: 'right', cave: 'm' })).toMatchObject({
    queue: [{ letter: 'a', along: 1, depth: 0 }],
    cave: [{ letter: 'm', along: 0, depth: 1 }],
  });
});

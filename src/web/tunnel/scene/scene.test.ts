import { expect, test } from 'vitest';
import { recast } from './cast.js';
import { CAVE_HEIGHT, CAVE_PITCH, caveFloor, coalAt, HEADROOM, layOut, liftAt, SHAFT_WIDTH } from './scenery/layout.js';

test.for([
  [320, 200],
  [390, 490],
  [360, 900],
  [1232, 460],
  [2500, 700],
] as const)('lift, queue, cave and coal face all fit in %i×%i', ([width, height]) => {
  for (let places = 2; places <= 12; places++) {
    for (const capacity of [1, 2, 3]) {
      const layout = layOut({ width, height, covered: 40 }, places, capacity);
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

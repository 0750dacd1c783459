import { expect, test } from 'vitest';
import { file, run } from '../support/command.js';
import { quickSample } from '../support/sample.js';

const env = { NODE_OPTIONS: '--max-old-space-size=256' };
const fill = (text, megabytes) => text.repeat(Math.floor((megabytes * 2 ** 20) / text.length));
const save = (game, setup) => `{"underhall":1,"game":"${game}","rules":1,"setup":{${setup}}}\n`;
const TUNNEL = '"start":"BBO","goal":"OBB","cave":1';

test.each(
  quickSample(
    [
      ['a 49 MB save', 'tunnel --save', () => save('tunnel', TUNNEL) + fill('a\n', 49), /too large for the memory/],
      ['a save of tiny lines', 'tunnel --save', () => save('tunnel', TUNNEL) + fill('a\n', 24), /200,000 moves/],
      ['a header of tiny values', 'tunnel --save', () => save('tunnel', `"x":[${fill('{},', 24)}0]`), /damaged/],
      ['a save with one huge row', 'caves --save', () => save('caves', `"board":["${fill('a', 24)}"]`), /40 columns/],
      ['a file of tiny boards', 'caves --board', () => fill('A$\n\n', 10), /250,000 boards/],
      ['a huge comment', 'caves --board', () => `;${fill('\t\x01', 9.9)}`, /no board/],
      ['a backup of tiny values', 'import', () => `{"underhallBackup":1,"x":[${fill('[],', 24)}0]}`, /not a whole/],
      ['a CSV of tiny rows', 'knights check', () => fill('ab\n', 10), /50,000 rows/],
    ],
    2,
  ),
)('%s is refused within a small heap', (_, command, make, reason) => {
  const { status, stderr } = run([...command.split(' '), file('large', make())], { env });
  expect(stderr).toMatch(reason);
  expect(status).toBe(1);
});

test('one huge command is refused within a small heap', () => {
  expect(run(['tunnel', '--json'], { env, input: [fill('a ', 49)] }).stdout).toContain('"code":"unknown-command"');
});

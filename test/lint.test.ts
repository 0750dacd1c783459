import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { bin, root } from '../scripts/tools.mjs';
import { folder } from './support/command.js';

const USES = {
  date: 'Date.now()',
  timer: 'performance.now()',
  random: 'Math.random()',
  crypto: 'crypto.randomUUID()',
};

test('the clock and Math.random are refused everywhere but in the front ends, even in a new folder', () => {
  const cwd = folder();
  for (const name of ['biome.json', 'scripts/no-ambient-chance.grit']) cpSync(join(root, name), join(cwd, name));
  const filesIn = (...folders) => folders.flatMap((each) => Object.keys(USES).map((use) => `${each}/${use}.ts`));
  const refused = filesIn('src', 'src/core', 'src/expedition/rules', 'src/mod', 'src/brand-new');
  for (const path of [...refused, ...filesIn('src/terminal/io', 'src/web')]) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), `export const value = ${USES[/(\w+)\.ts/.exec(path)[1]]};\n`);
  }
  const args = ['lint', 'src', '--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, [join(root, bin('@biomejs/biome', 'biome')), ...args], {
    cwd,
    encoding: 'utf8',
  });
  const named = stdout.replaceAll('\\', '/').match(/src\/[\w/-]+\.ts/g);
  expect(new Set(named)).toEqual(new Set(refused));
});

import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { folder } from './support/command.js';

const script = fileURLToPath(new URL('../scripts/check-imports.mjs', import.meta.url));

/** What the check says of a src/ that holds these files. */
function faults(files) {
  const cwd = folder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, 'src', name)), { recursive: true });
    writeFileSync(join(cwd, 'src', name), text);
  }
  const { status, stderr } = spawnSync(process.execPath, [script], { cwd, encoding: 'utf8' });
  expect(status).toBe(stderr ? 1 : 0);
  return stderr.split('\n').filter(Boolean).sort();
}

test('imports may run down the layers, and tests may import anything', () => {
  const files = {
    'web/a.tsx': "import '../catalog.js'; import './ui/a.js'; import '../../package.json';",
    'index.ts': "import './catalog.js'; import './expedition/a.js';",
    'expedition/a.ts': "import '../games/caves/a.js';",
    'games/caves/a.ts': "import '../../puzzle/a.js';",
    'puzzle/a.ts': "import '../core/a.js';",
    'core/a.test.ts': "import '../web/a.js';",
  };
  expect(faults(files)).toEqual([]);
});

test.for([
  ['core/a.ts', '../puzzle/b.js'],
  ['puzzle/a.ts', '../games/caves/b.js'],
  ['games/caves/a.ts', '../tunnel/b.js'],
  ['games/caves/a.ts', '../../expedition/b.js'],
  ['expedition/a.ts', '../catalog.js'],
  ['catalog.ts', './web/b.js'],
  ['web/a.tsx', '../terminal/b.js'],
  ['terminal/a.ts', '../web/b.js'],
])('%s may not import %s', ([file, path]) => {
  expect(faults({ [file]: `\nimport '${path}';` })).toEqual([`src/${file}:2 imports ${path}: not a lower layer`]);
});

test.for([
  "import type { B } from '../web/b.js';",
  "export * from '../web/b.js';",
  "await import(\n  '../web/b.js'\n);",
  "type B = import('../web/b.js').B;",
])('every kind of import counts: %j', (text) => {
  expect(faults({ 'core/a.ts': text })).toEqual(['src/core/a.ts:1 imports ../web/b.js: not a lower layer']);
});

test('a cycle of folders is named, though it passes through a parent and no file is in a cycle', () => {
  const files = {
    'web/a.ts': "import './ui/a.js';",
    'web/ui/b.ts': "import '../art/a.js'; import '../../core/a.js';",
    'web/art/b.ts': "import '../b.js';",
  };
  expect(faults(files)).toEqual([
    'src/web/a.ts:1 imports ./ui/a.js: cycle src/web > src/web/ui > src/web/art > src/web',
    'src/web/art/b.ts:1 imports ../b.js: cycle src/web/art > src/web > src/web/ui > src/web/art',
    'src/web/ui/b.ts:1 imports ../art/a.js: cycle src/web/ui > src/web/art > src/web > src/web/ui',
  ]);
});

test('a cycle of files in one folder is named, even if it imports only types', () => {
  const files = {
    'web/a.ts': "import './b.js';",
    'web/b.tsx': "import type { A } from './a.js';",
    'web/c.ts': "import './a.js';",
  };
  expect(faults(files)).toEqual([
    'src/web/a.ts:1 imports ./b.js: cycle src/web/a > src/web/b > src/web/a',
    'src/web/b.tsx:1 imports ./a.js: cycle src/web/b > src/web/a > src/web/b',
  ]);
});

test('a new folder must be given a layer', () => {
  expect(faults({ 'extras/a.ts': '' })).toEqual(['src/extras/a.ts is in no layer']);
});

test("one game's page may import another game's public scene, and none of its inner modules", () => {
  const files = { 'web/expedition/a.tsx': "import '../caves/scene/index.js';\nimport '../caves/scene/board.js';" };
  expect(faults(files)).toEqual([
    "src/web/expedition/a.tsx:2 imports ../caves/scene/board.js: not the game's public scene",
  ]);
});

import { chmodSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { embedData } from './embed.mjs';
import { noticesFor } from './notices.mjs';
import { install, markBuilt } from './ready.mjs';
import { ASIDE, root, tool, tsc } from './tools.mjs';

/** As one CommonJS file, the command starts much sooner than through Node's loader of ES modules. */
async function buildCommand() {
  const { build } = await import('esbuild');
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: { underhall: 'src/terminal/main.ts', worker: 'src/terminal/worker.ts' },
    outdir: 'dist/cli',
    outExtension: { '.js': '.cjs' },
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20.19',
    // Names are kept, and lines are short, so that a bug's stack trace can be read.
    minifyWhitespace: true,
    lineLimit: 200,
    define: { 'import.meta.url': 'bundleUrl' },
    banner: {
      js: `#!/usr/bin/env node\n'use strict';\nconst bundleUrl = require('node:url').pathToFileURL(__filename);`,
    },
    metafile: true,
  });
  chmodSync(join(root, 'dist/cli/underhall.cjs'), 0o755);
  writeFileSync(join(root, 'dist/cli/NOTICES.txt'), noticesFor(Object.keys(metafile.inputs)));
}

// `npm pack` and `npm run build` may be the first thing run in a clone.
if (!existsSync(join(root, 'node_modules/esbuild'))) install();
rmSync(join(root, 'dist'), { recursive: true, force: true });
embedData();
tsc('tsconfig.lib.json');
await buildCommand();
tool('vite', ['build', '--logLevel', 'warn'], { stdio: ASIDE });
markBuilt();

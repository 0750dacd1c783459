// Builds the library, the command and the browser app into dist/.
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import './embed.mjs';
import { noticesFor } from './notices.mjs';
import { bin, node, runVite } from './tools.mjs';

rmSync('dist', { recursive: true, force: true });
node([bin('typescript', 'tsc'), '--project', 'tsconfig.lib.json']);

// As one CommonJS file, the command starts much sooner than through Node's loader of ES modules.
const { metafile } = await build({
  entryPoints: {
    underhall: 'src/terminal/main.ts',
    worker: 'src/terminal/worker.ts',
    compile: 'src/terminal/mod/compile.ts',
    'arena-job': 'src/terminal/arena/job.ts',
  },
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
chmodSync('dist/cli/underhall.cjs', 0o755);
writeFileSync('dist/cli/NOTICES.txt', noticesFor(Object.keys(metafile.inputs)));

runVite('vite', ['build', '--logLevel', 'warn']);

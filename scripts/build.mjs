import { chmodSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { embedData } from './embed.mjs';
import { noticesFor } from './notices.mjs';
import { install, markBuilt } from './ready.mjs';
import { ASIDE, root, tool, tsc } from './tools.mjs';

// The bundled CommonJS packages call `require`, which ES modules lack.
const BANNER = `#!/usr/bin/env node
import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);`;

/** Bundled, the command starts much sooner than from separate modules. */
async function buildCommand() {
  const { build } = await import('esbuild');
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: { underhall: 'src/terminal/main.ts', worker: 'src/terminal/worker.ts' },
    outdir: 'dist/cli',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    banner: { js: BANNER },
    metafile: true,
  });
  chmodSync(join(root, 'dist/cli/underhall.js'), 0o755);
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

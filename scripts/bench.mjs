// Node 20 can't run TypeScript, so the benchmarks are bundled first.
import { ensureBuilt } from './ready.mjs';
import { node, root } from './tools.mjs';

ensureBuilt();
const { build } = await import('esbuild');
await build({
  absWorkingDir: root,
  entryPoints: ['bench/main.ts'],
  outdir: 'build/bench',
  bundle: true,
  splitting: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
});
node(['build/bench/main.js', ...process.argv.slice(2)]);

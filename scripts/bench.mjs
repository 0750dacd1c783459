// Node 20 can't run TypeScript, so the benchmarks are bundled first.
import { ensureBuilt } from './ready.mjs';
import { node, root } from './tools.mjs';

ensureBuilt();
const { build } = await import('esbuild');
await build({
  absWorkingDir: root,
  entryPoints: ['bench/main.ts'],
  // One folder down, like scripts/, whose bundled code finds the root from where it is.
  outdir: 'build',
  bundle: true,
  splitting: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
});
node(['build/main.js', ...process.argv.slice(2)]);

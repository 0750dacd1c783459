// The Workshop's two large files are shipped once, in dist/web/workshop/. The command reads them from there too.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './tools.mjs';

const QUICKJS = 'node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm';

/** Returns the contents of each file by its name in dist/web, and the source files that went into them. */
export async function workshopFiles() {
  const { outputFiles, metafile } = await build({
    entryPoints: ['src/workshop/types/index.ts'],
    absWorkingDir: root,
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
    target: 'es2022',
    minify: true,
    legalComments: 'none',
    // A stack trace quotes a whole line.
    lineLimit: 500,
    // TypeScript looks for Node's files and modules unless it believes that it is in a browser.
    define: { process: 'undefined', require: 'undefined' },
  });
  return {
    files: { 'workshop/types.js': outputFiles[0].contents, 'workshop/quickjs.wasm': readFileSync(join(root, QUICKJS)) },
    sources: [...Object.keys(metafile.inputs), QUICKJS],
  };
}

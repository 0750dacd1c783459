// Builds the library, the command and the browser app into dist/.
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { build as buildInChunks } from 'rolldown';
import './embed.mjs';
import { noticesFor } from './notices.mjs';
import { bin, node, runVite } from './tools.mjs';

rmSync('dist', { recursive: true, force: true });
node([bin('typescript', 'tsc'), '--project', 'tsconfig.lib.json']);

// Commander loads a slow module of Node for subcommands that are separate programs. Underhall has none of those.
const withoutChildProcess = {
  name: 'commander-without-child-process',
  transform: {
    filter: { id: /commander.lib.command\.js$/ },
    handler: (code) => code.replace("require('node:child_process')", 'undefined'),
  },
};

// CommonJS starts much sooner than ES modules do. Node parses the whole of a file before it runs any, so the command is
// split at each `import()`, which esbuild can't do for CommonJS. Shorter code is quicker to parse. Functions and
// classes keep their names, so that a stack trace can be read.
const { output } = await buildInChunks({
  input: { underhall: 'src/terminal/main.ts' },
  platform: 'node',
  transform: { target: 'node20.19' },
  preserveEntrySignatures: false,
  plugins: [withoutChildProcess],
  checks: { bundlerTimings: false },
  output: {
    dir: 'dist/cli',
    format: 'cjs',
    strict: true,
    entryFileNames: '[name].cjs',
    chunkFileNames: 'chunk-[name].cjs',
    postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
    dynamicImportInCjs: false,
    minifyInternalExports: false,
    comments: false,
    // V8 reads a file more slowly if it has even one character beyond Latin-1.
    minify: {
      compress: { keepNames: { function: true, class: true } },
      mangle: { keepNames: true },
      codegen: { removeWhitespace: false, asciiOnly: true },
    },
    // Each file costs time too. A group takes its module and all that this imports, but for what an earlier one took.
    codeSplitting: {
      groups: [
        { name: 'start', tags: ['$initial'] },
        { name: 'puzzle', test: /(puzzle.(play|play.cli|definition)|io.files|mod.flag|mod-support.identity)\.ts$/ },
        { name: 'saves', test: /terminal.(saves.automatic|puzzle.scores)\.ts$/ },
        { name: 'screen', test: /terminal.puzzle.screen\.ts$/ },
        { name: 'caves', test: /terminal.caves.play\.ts$/ },
        { name: 'tunnel', test: /terminal.tunnel.play\.ts$/ },
      ],
    },
  },
});
chmodSync('dist/cli/underhall.cjs', 0o755);

// These share no state with the command, so each is one file.
const { metafile } = await build({
  entryPoints: {
    background: 'src/terminal/background.ts',
    checking: 'src/terminal/workshop/job.ts',
    compile: 'src/terminal/mod/compile.ts',
  },
  outdir: 'dist/cli',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  format: 'cjs',
  platform: 'node',
  target: 'node20.19',
  // A stack trace quotes a whole line.
  minifyWhitespace: true,
  lineLimit: 200,
  define: { 'import.meta.url': 'bundleUrl' },
  banner: {
    js: `'use strict';\nconst bundleUrl = require('node:url').pathToFileURL(__filename).href;`,
  },
  metafile: true,
});
const bundled = [...output.flatMap(({ moduleIds }) => moduleIds), ...Object.keys(metafile.inputs)];
writeFileSync('dist/cli/NOTICES.txt', noticesFor(bundled));

runVite('vite', ['build', '--logLevel', 'warn']);

// Checks the package as its users get it: packed, installed in a folder of its own, and used from there.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { serve } from './app.mjs';
import { bin, node, npm, root, temporaryFolder } from './tools.mjs';

const MAX_BYTES = 5_000_000;

const place = temporaryFolder();
const options = { cwd: place, env: { ...process.env, UNDERHALL_HOME: join(place, 'home') }, encoding: 'utf8' };
const run = (args, more) => execFileSync(process.execPath, args, { ...options, ...more });

const report = JSON.parse(run(npm('pack', '--json', '--ignore-scripts', '--pack-destination', place), { cwd: root }));
const [{ filename, size, files }] = Object.values(report);
const tarball = join(place, filename);
const paths = files.map(({ path }) => path);
const strays = paths.filter(
  (path) =>
    !/^(dist\/(cli|lib|web)\/|docs\/|examples\/|data\/.*\.csv$|LICENSE$|README.md$|package.json$)/.test(path) ||
    /\.test\./.test(path),
);
assert.deepEqual(strays, [], 'the tarball holds only what runs, and the manual');
const deadLinks = paths
  .filter((path) => path.endsWith('.md'))
  .flatMap((page) =>
    [...readFileSync(join(root, page), 'utf8').matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]+)/g)]
      .map(([, link]) => posix.join(posix.dirname(page), link))
      .filter((target) => !paths.some((path) => path === target || path.startsWith(`${target}/`)))
      .map((target) => `${page}: ${target}`),
  );
assert.deepEqual(deadLinks, [], 'every link in the manual leads to a file of the tarball');
assert.ok(size < MAX_BYTES, `the tarball is ${size} bytes`);

node([bin('publint'), 'run', tarball, '--strict']);
node([bin('knip')]);
const { problems } = await checkPackage(createPackageFromTarballData(new Uint8Array(readFileSync(tarball))));
// The library is for `import` alone, as in attw's esm-only profile.
const typeProblems = problems.filter(({ resolutionKind }) => !['node10', 'node16-cjs'].includes(resolutionKind));
assert.deepEqual(typeProblems, [], 'attw finds the types right');

writeFileSync(join(place, 'package.json'), '{ "private": true, "type": "module" }');
run(npm('install', '--no-audit', '--no-fund', tarball));
const command = join(place, 'node_modules/underhall/dist/cli/underhall.cjs');
const underhall = (args, input = '') => run([command, ...args.split(' ')], { input });
assert.match(underhall('caves --level 1', 'hint\n'), /the Adventurer can make for the treasure/);
assert.match(underhall('caves solve -', underhall('caves new --seed 7')), /Par \d+/);
assert.match(underhall('tunnel --blue 1 --orange 1', '1\n3\n2\n4\n'), /3 stars/);
assert.match(underhall('knights --seed 1', 'set active 1\nodds\n'), /wins its next battle/);

// The starter compiles with its own settings, and the installed checker passes the model answer.
underhall('workshop new tunnel class/ada');
node([bin('typescript', 'tsc'), '--project', join(place, 'class/ada')]);
cpSync(join(root, 'src/workshop/assignments/tunnel/model'), join(place, 'class/zoe'), { recursive: true });
assert.match(underhall('workshop check tunnel class/zoe'), /all \d+ checks pass/);
assert.match(underhall('workshop mark tunnel class'), /ada .* the starter\nzoe .* the model/);

const { server, address } = await serve(command);
try {
  const [, script] = /src="(.*?\.js)"/.exec(await (await fetch(address)).text());
  assert.match((await fetch(new URL(script, address))).headers.get('content-type'), /javascript/);
} finally {
  server.kill();
}

// The examples are type-checked against the installed declarations, and then run.
cpSync(join(place, 'node_modules/underhall/examples'), place, { recursive: true });
const typeRoots = [join(root, 'node_modules/@types')];
const compilerOptions = { strict: true, checkJs: true, noEmit: true, module: 'nodenext', types: ['node'], typeRoots };
writeFileSync(join(place, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['*.mjs', '*.ts'] }));
node([bin('typescript', 'tsc'), '--project', place]);
for (const example of ['bot', 'chronicler']) run([`${example}.mjs`]);
assert.match(underhall('caves --mod glacier.ts', 'hint\n'), /the Gritter grits the ice/);

console.log(`${filename}: ${files.length} files, ${Math.round(size / 1000)} KB. It installs and runs.`);

// The Workshop reads no files of its own either. This turns each assignment's folder into modules, bundles the code that
// runs inside the sandbox, and collects TypeScript's standard types.
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { read, root, writeModule } from './tools.mjs';

const ASSIGNMENTS = 'src/workshop/assignments';

// Git may check files out with Windows line ends, which must not change what a student gets.
const readText = (path) => read(path).replaceAll('\r\n', '\n');
const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readText(`${folder}/${name}`)]));

/** In the sandbox, `guest/main.ts` supplies the kit, and the student's files in place of the model's and starter's. */
const suppliedInSandbox = {
  name: 'supplied-in-sandbox',
  setup({ onResolve }) {
    onResolve({ filter: /\/guest\/kit\.js$/ }, () => ({ path: 'kit', external: true }));
    onResolve({ filter: /^[./]+(model|starter)\/[^/]+$/ }, ({ path, importer }) =>
      importer.includes('assignments') ? { path: `${basename(path, '.js')}.ts`, external: true } : undefined,
    );
  },
};

async function scriptOf(entry, ...plugins) {
  const options = { bundle: true, write: false, format: 'cjs', target: 'es2023', minifyWhitespace: true };
  return (await build({ entryPoints: [entry], absWorkingDir: root, plugins, ...options })).outputFiles[0].text;
}

const names = readdirSync(ASSIGNMENTS, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
for (const name of names) {
  const folder = `${ASSIGNMENTS}/${name}`;
  const texts = {
    name,
    specification: readText(`${folder}/README.md`),
    starter: filesIn(`${folder}/starter`),
    model: filesIn(`${folder}/model`),
    script: await scriptOf(`${folder}/inside.ts`, suppliedInSandbox),
  };
  writeModule(
    `${folder}/texts.generated.ts`,
    "import type { AssignmentTexts } from '../../assignment.js';",
    `export const TEXTS: AssignmentTexts = ${JSON.stringify(texts)};`,
  );
}
writeModule(
  `${ASSIGNMENTS}/list.generated.ts`,
  "import type { Assignment } from '../assignment.js';",
  'export const ASSIGNMENTS: Readonly<Record<string, () => Promise<Assignment>>> = {',
  ...names.map((name) => `  '${name}': async () => (await import('./${name}/index.js')).assignment,`),
  '};',
);

const guest = await scriptOf('src/workshop/guest/main.ts');
writeModule('src/workshop/sandbox/guest.generated.ts', `export const GUEST_SCRIPT: string = ${JSON.stringify(guest)};`);

// A Set's loop also visits the libraries that are added while it runs.
const libraries = new Set(['es2023']);
let standard = '';
for (const library of libraries) {
  const text = readText(`node_modules/typescript-6/lib/lib.${library}.d.ts`);
  for (const [, other] of text.matchAll(/<reference lib="(.*?)"/g)) libraries.add(other);
  standard += text.replace(/\/\*.*?\*\/|^\s*\/\/[^\n]*/gms, '').replace(/\n\s+/g, '\n');
}
writeModule(
  'src/workshop/types/standard.generated.ts',
  `export const STANDARD_TYPES: string = ${JSON.stringify(standard)};`,
);

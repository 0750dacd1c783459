import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { build } from 'esbuild';
import { defineConfig, normalizePath } from 'vite';
import { appIcons } from './scripts/app-icons.mjs';
import { glyphFiles, pictureCredits, sprite } from './scripts/art.mjs';
import { noticesFor } from './scripts/notices.mjs';
import { root } from './scripts/tools.mjs';
import { workshopFiles } from './scripts/workshop-files.mjs';

// The oldest browsers that the app runs in. Newer syntax and CSS are rewritten for them.
const BROWSERS = ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'];

const MANIFEST = {
  name: 'Underhall',
  short_name: 'Underhall',
  description: 'Caves, Tunnel, Knights and the Expedition: turn-based games, and a Workshop where you write them',
  start_url: './',
  display: 'standalone',
  background_color: '#11141b',
  theme_color: '#11141b',
  lang: 'en',
  scope: './',
};

const art = {
  name: 'underhall-art',
  transformIndexHtml: (html) => html.replace('</body>', `${sprite()}</body>`),
  generateBundle() {
    const icons = appIcons().map(({ source, ...icon }) => {
      this.emitFile({ type: 'asset', fileName: icon.src, source });
      return icon;
    });
    this.emitFile({ type: 'asset', fileName: 'manifest.webmanifest', source: JSON.stringify({ ...MANIFEST, icons }) });
  },
};

const SERVICE_WORKER = { entryPoints: ['src/web/service-worker.ts'], bundle: true, minify: true, target: BROWSERS };

// Vite bundles each web worker apart from the page, and before it.
const workerFiles = [];
const playersWorkers = [];
const inWorkshop = (id) => /src.web.workshop./.test(id);
const listWorkerFiles = {
  name: 'underhall-worker-files',
  generateBundle(_, bundle) {
    workerFiles.push(...this.getModuleIds());
    if (![...this.getModuleIds()].some(inWorkshop)) playersWorkers.push(...Object.keys(bundle));
  },
};

const workshop = {
  name: 'underhall-workshop',
  async generateBundle(_, bundle) {
    // QuickJS's loader names its own copy of the engine, which the sandbox never asks it to fetch.
    for (const name of Object.keys(bundle)) if (name.endsWith('.wasm')) delete bundle[name];
    const { files, sources } = await workshopFiles();
    for (const [fileName, source] of Object.entries(files)) this.emitFile({ type: 'asset', fileName, source });
    workerFiles.push(...sources);
  },
};

const notices = {
  name: 'underhall-notices',
  async generateBundle() {
    // A dry run: the real service worker holds a hash of the notices, so it must come after them.
    const { metafile } = await build({ ...SERVICE_WORKER, write: false, metafile: true });
    const files = [...this.getModuleIds(), ...workerFiles, ...Object.keys(metafile.inputs), ...glyphFiles];
    this.emitFile({ type: 'asset', fileName: 'NOTICES.txt', source: noticesFor(files, [pictureCredits()]) });
  },
};

/** Lists the scripts and style sheets that can be reached without opening the Workshop. */
function playersCode(bundle) {
  const isWorkshop = (name) => bundle[name].moduleIds.some((id) => /web.workshop.index\.tsx$/.test(id));
  // A Set's loop also visits the chunks that are added while it runs.
  const chunks = new Set(Object.values(bundle).filter(({ isEntry }) => isEntry));
  for (const { imports, dynamicImports } of chunks)
    for (const name of [...imports, ...dynamicImports]) if (bundle[name] && !isWorkshop(name)) chunks.add(bundle[name]);
  return [...playersWorkers, ...[...chunks].flatMap((chunk) => [chunk.fileName, ...chunk.viteMetadata.importedCss])];
}

/** Bundles the service worker last, with the list of everything else that was built. */
const offline = {
  name: 'underhall-offline',
  async writeBundle({ dir }, bundle) {
    const files = Object.values(bundle)
      // A browser that has service workers takes the .woff2 fonts.
      .filter(({ fileName }) => !fileName.endsWith('.woff'))
      .map(({ fileName, source, code }) => ({
        url: fileName,
        // The names in assets/ carry a hash already.
        revision: fileName.startsWith('assets/')
          ? null
          : createHash('sha256')
              .update(source ?? code)
              .digest('hex'),
      }));
    const code = playersCode(bundle);
    const isForPlayers = ({ url }) => code.includes(url) || !/\.(js|css|wasm)$/.test(url);
    const define = {
      APP_FILES: JSON.stringify(files.filter(isForPlayers)),
      WORKSHOP_FILES: JSON.stringify(files.filter((file) => !isForPlayers(file))),
    };
    await build({ ...SERVICE_WORKER, outfile: join(dir, 'sw.js'), define });
  },
};

// Each part of the app starts from these files of src/web. A game's figures and scene are also shown on other pages.
const PARTS = {
  app: ['index.html'],
  home: ['home/home.tsx'],
  caves: ['caves/index.tsx'],
  tunnel: ['tunnel/index.tsx'],
  knights: ['knights/index.tsx'],
  expedition: ['expedition/index.tsx'],
  scenes: ['caves/scene/index.tsx', 'tunnel/scene/index.tsx', 'knights/scene/index.tsx'],
  figures: [
    'caves/team/members.tsx',
    'tunnel/crew/miner.tsx',
    'knights/figures/knight.tsx',
    'knights/figures/monster.tsx',
  ],
};

/** Lists some files of src/web, and every module that they need at once. */
function modulesOf(files, graph) {
  const modules = new Set(files.map((file) => normalizePath(join(root, 'src/web', file))));
  for (const id of modules) for (const imported of graph.getModuleInfo(id).importedIds) modules.add(imported);
  return modules;
}

// What every game needs is loaded with the app.
const GAMES = ['caves', 'tunnel', 'knights', 'expedition'];

let needs;

/** Modules that the same parts need share a chunk, because a few large files compress better than many small ones. */
function chunkOf(id, graph) {
  needs ??= Object.entries(PARTS).map(([part, files]) => [part, modulesOf(files, graph)]);
  const parts = needs.filter(([, modules]) => modules.has(id)).map(([part]) => part);
  if (parts.length === 0) return null;
  if (parts.includes('app') || GAMES.every((game) => parts.includes(game))) return 'app';
  // These pages read the mod as they load. They stay apart from the rules, which the mod itself loads first.
  return parts.join('-') + (/src.web.(caves|expedition)./.test(id) ? '-page' : '');
}

export default defineConfig({
  root: join(root, 'src/web'),
  base: './',
  // Under a folder such as C#, scripts/tools.mjs runs this through a link.
  resolve: { preserveSymlinks: true },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  worker: { format: 'es', plugins: () => [listWorkerFiles] },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    target: BROWSERS,
    chunkSizeWarningLimit: 700,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // A busy computer would otherwise print a table of timings at every build.
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: { groups: [{ name: chunkOf, debugName: 'parts' }], includeDependenciesRecursively: false },
      },
    },
  },
  plugins: [art, workshop, notices, offline],
});

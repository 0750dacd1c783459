import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { build } from 'esbuild';
import { defineConfig } from 'vite';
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
  description: 'Caves, Tunnel and Knights: three turn-based games',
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
const listWorkerFiles = {
  name: 'underhall-worker-files',
  generateBundle() {
    workerFiles.push(...this.getModuleIds());
  },
};

const workshop = {
  name: 'underhall-workshop',
  async generateBundle() {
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

/** Bundles the service worker last, with the list of everything else that was built. */
const offline = {
  name: 'underhall-offline',
  async writeBundle({ dir }, bundle) {
    const files = Object.values(bundle)
      // A browser that has service workers takes the .woff2 fonts.
      .filter(({ fileName }) => !fileName.endsWith('.woff') && !fileName.startsWith('workshop/'))
      .map(({ fileName, source, code }) => ({
        url: fileName,
        // The names in assets/ carry a hash already.
        revision: fileName.startsWith('assets/')
          ? null
          : createHash('sha256')
              .update(source ?? code)
              .digest('hex'),
      }));
    await build({ ...SERVICE_WORKER, outfile: join(dir, 'sw.js'), define: { APP_FILES: JSON.stringify(files) } });
  },
};

export default defineConfig({
  root: join(root, 'src/web'),
  base: './',
  // Under a folder such as C#, scripts/tools.mjs runs this through a link.
  resolve: { preserveSymlinks: true },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  worker: { format: 'es', plugins: () => [listWorkerFiles] },
  build: { outDir: '../../dist/web', emptyOutDir: true, target: BROWSERS },
  plugins: [art, workshop, notices, offline],
});

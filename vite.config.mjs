import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { build } from 'esbuild';
import { defineConfig } from 'vite';
import { appIcon, pictureCredits, sprite } from './scripts/art.mjs';
import { noticesFor } from './scripts/notices.mjs';
import { root } from './scripts/tools.mjs';

// These reach the build by other ways than the page's imports.
const ALSO_SHIPPED = ['lucide-static', 'workbox-core', 'flatqueue'].map((name) => `node_modules/${name}`);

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
  icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
};

const art = {
  name: 'underhall-art',
  transformIndexHtml: (html) => html.replace('</body>', `${sprite()}</body>`),
  generateBundle() {
    const notices = noticesFor([...this.getModuleIds(), ...ALSO_SHIPPED], [pictureCredits()]);
    this.emitFile({ type: 'asset', fileName: 'NOTICES.txt', source: notices });
    this.emitFile({ type: 'asset', fileName: 'icon.svg', source: appIcon() });
    this.emitFile({ type: 'asset', fileName: 'manifest.webmanifest', source: JSON.stringify(MANIFEST) });
  },
};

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
    await build({
      entryPoints: ['src/web/service-worker.ts'],
      outfile: join(dir, 'sw.js'),
      bundle: true,
      minify: true,
      target: 'es2022',
      define: { APP_FILES: JSON.stringify(files) },
    });
  },
};

export default defineConfig({
  root: join(root, 'src/web'),
  base: './',
  // Under a folder such as C#, scripts/tools.mjs runs this through a link.
  resolve: { preserveSymlinks: true },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  worker: { format: 'es' },
  build: { outDir: '../../dist/web', emptyOutDir: true },
  plugins: [art, offline],
});

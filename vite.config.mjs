import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { appIcon, pictureCredits, sprite } from './scripts/art.mjs';
import { noticesFor } from './scripts/notices.mjs';

// These reach the build by other ways than the page's imports.
const ALSO_SHIPPED = ['lucide-static', 'workbox-core', 'flatqueue'].map((name) => `node_modules/${name}`);

const art = {
  name: 'underhall-art',
  transformIndexHtml: (html) => html.replace('</body>', `${sprite()}</body>`),
  generateBundle() {
    const notices = noticesFor([...this.getModuleIds(), ...ALSO_SHIPPED], [pictureCredits()]);
    this.emitFile({ type: 'asset', fileName: 'NOTICES.txt', source: notices });
    this.emitFile({ type: 'asset', fileName: 'icon.svg', source: appIcon() });
  },
};

export default defineConfig({
  root: fileURLToPath(new URL('src/web', import.meta.url)),
  base: './',
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  worker: { format: 'es' },
  build: { outDir: '../../dist/web', emptyOutDir: true },
  plugins: [
    art,
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Underhall',
        short_name: 'Underhall',
        description: 'Caves, Tunnel and Knights: three turn-based games',
        background_color: '#11141b',
        theme_color: '#11141b',
        icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
      },
      workbox: { globPatterns: ['**/*.{html,js,css,woff2,svg,txt}'], clientsClaim: true, navigateFallback: null },
    }),
  ],
});

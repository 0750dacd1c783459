// The app's own icon, in the forms that browsers and home screens ask for.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { pictureBodies } from './art.mjs';
import { root } from './tools.mjs';

/** The lantern, 512 units square, on a tile with this margin and this radius at its corners. */
function tile(margin, radius) {
  const side = 512 + 2 * margin;
  const ground = `<rect width="${side}" height="${side}" rx="${radius}" fill="#11141b"/>`;
  const lantern = `<g transform="translate(${margin} ${margin})" color="#f4b350">${pictureBodies()['old-lantern']}</g>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${side} ${side}">${ground}${lantern}</svg>`;
}

const png = (svg, size) => new Resvg(svg, { fitTo: { mode: 'width', value: size } }).render().asPng();

await initWasm(readFileSync(join(root, 'node_modules/@resvg/resvg-wasm/index_bg.wasm')));

/** Each icon's entry for the manifest, with the file's contents as `source`. */
export function appIcons() {
  const rounded = tile(64, 128);
  const raster = (src, svg, size, purpose = 'any') => ({
    src,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
    source: png(svg, size),
  });
  return [
    { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml', source: rounded },
    raster('icon-192.png', rounded, 192),
    raster('icon-512.png', rounded, 512),
    // Android cuts a shape of its own, and spares only a circle of four fifths of the width.
    raster('icon-maskable.png', tile(128, 0), 512, 'maskable'),
    // iOS rounds the corners itself, and would fill transparent ones with black.
    raster('apple-touch-icon.png', tile(64, 0), 180),
  ];
}

// Takes the icons that the browser app uses out of their packages.
import { read } from './tools.mjs';

const { pictures, glyphs } = JSON.parse(read('src/web/art/icons.json'));
const pictureNames = Object.values(pictures).flat();
const glyphFile = (name) => `node_modules/lucide-static/icons/${name}.svg`;

export const iconNames = [...pictureNames, ...glyphs];
export const glyphFiles = glyphs.map(glyphFile);

export function pictureBodies() {
  const { icons } = JSON.parse(read('node_modules/@iconify-json/game-icons/icons.json'));
  return Object.fromEntries(pictureNames.map((name) => [name, icons[name].body]));
}

/** Every icon as a symbol, for the page to carry. */
export function sprite() {
  const stroke = 'fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"';
  const glyphBody = (name) => /<svg[^>]*>([\s\S]*)<\/svg>/.exec(read(glyphFile(name)))[1];
  const symbols = [
    ...Object.entries(pictureBodies()).map(
      ([name, body]) => `<symbol id="${name}" viewBox="0 0 512 512" overflow="visible">${body}</symbol>`,
    ),
    ...glyphs.map((name) => `<symbol id="${name}" viewBox="0 0 24 24" ${stroke}>${glyphBody(name).trim()}</symbol>`),
  ];
  return `<svg style="display:none" aria-hidden="true">${symbols.join('')}</svg>`;
}

export function pictureCredits() {
  const authors = Object.entries(pictures).map(([author, names]) => `${author}: ${names.join(', ')}`);
  return `Pictures from game-icons.net, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/).
They are recoloured, cropped, mirrored and animated.

${authors.join('\n')}
`;
}

// The rules read no files, so what they need from data/ is turned into modules.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { iconNames } from './art.mjs';
import { root } from './tools.mjs';

const data = (name) => readFileSync(join(root, 'data', name), 'utf8');

function writeModule(path, texts) {
  const lines = Object.entries(texts).map(
    ([name, text]) => `export const ${name}: string = ${JSON.stringify(text)};\n`,
  );
  writeFileSync(join(root, path), `// Made from data/ by scripts/embed.mjs.\n${lines.join('')}`);
}

export function embedData() {
  const union = iconNames.map((name) => `'${name}'`).join(' | ');
  writeFileSync(join(root, 'src/web/art/names.generated.ts'), `export type IconName = ${union};\n`);
  const levels = readdirSync(join(root, 'data/caves-levels'))
    .filter((name) => name.endsWith('.txt'))
    .sort();
  writeModule('src/games/caves/levels.generated.ts', {
    LEVEL_FILES: levels.map((name) => data(`caves-levels/${name}`)).join('\n'),
  });
  writeModule('src/games/knights/csv/built-in.generated.ts', {
    ROSTER_CSV: data('knights.csv'),
    GAME_DATA_CSV: data('gamedata.csv'),
  });
}

// The rules read no files, so what they need from data/ is turned into modules. So are the icons' names, as a type.
import { readdirSync } from 'node:fs';
import { iconNames } from './art.mjs';
import './embed-workshop.mjs';
import { read, writeModule } from './tools.mjs';

const text = (name, ...files) => `export const ${name}: string = ${JSON.stringify(files.map(read).join('\n'))};`;

const boardFiles = (folder) =>
  readdirSync(`data/${folder}`)
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .map((name) => `data/${folder}/${name}`);

writeModule(
  'src/games/caves/levels.generated.ts',
  text('LEVEL_FILES', ...boardFiles('caves-levels')),
  text('DEEP_LEVEL_FILES', ...boardFiles('deep-levels')),
);
const grades = boardFiles('deep-caves').map((file) => read(file).replace(/^;.*\n/gm, ''));
writeModule(
  'src/games/caves/graded.generated.ts',
  `export const GRADE_FILES: readonly string[] = ${JSON.stringify(grades)};`,
);
writeModule(
  'src/games/knights/csv/built-in.generated.ts',
  text('ROSTER_CSV', 'data/knights.csv'),
  text('GAME_DATA_CSV', 'data/gamedata.csv'),
);
writeModule(
  'src/web/art/names.generated.ts',
  `export type IconName = ${iconNames.map((name) => `'${name}'`).join(' | ')};`,
);

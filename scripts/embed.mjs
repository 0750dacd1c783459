// The rules read no files, so what they need from data/ is turned into modules. So are the icons' names, as a type.
import { readdirSync } from 'node:fs';
import { build } from 'esbuild';
import { iconNames } from './art.mjs';
import './embed-workshop.mjs';
import { read, writeModule } from './tools.mjs';

const text = (name, file) => `export const ${name}: string = ${JSON.stringify(read(file))};`;

const boardFiles = (folder) =>
  readdirSync(`data/${folder}`)
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .map((name) => `data/${folder}/${name}`);

/** A level's file has one board. It is split here, so that the game need not parse every level each time it starts. */
function boardOf(file) {
  const lines = read(file).trim().split(/\r?\n/);
  const comments = lines.filter((line) => line.startsWith(';')).map((line) => line.slice(1).trim());
  return { rows: lines.filter((line) => !line.startsWith(';')), comments };
}

const boards = (name, folder) => `export const ${name} = ${JSON.stringify(boardFiles(folder).map(boardOf))};`;

writeModule(
  'src/games/caves/levels.generated.ts',
  boards('LEVEL_BOARDS', 'caves-levels'),
  boards('DEEP_LEVEL_BOARDS', 'deep-levels'),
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
// The two files are also parsed here, so that the Expedition can start without the code that reads CSV.
const parser = await build({
  entryPoints: ['src/games/knights/csv/csv-game-data.ts'],
  bundle: true,
  write: false,
  format: 'esm',
});
const { CSVGameData } = await import(`data:text/javascript,${encodeURIComponent(parser.outputFiles[0].text)}`);
writeModule(
  'src/games/knights/csv/records.generated.ts',
  "import type { GameRecords } from '../model/attributes.js';",
  `export const BUILT_IN_RECORDS: GameRecords = ${JSON.stringify(CSVGameData.parse().records)};`,
);
writeModule(
  'src/web/art/names.generated.ts',
  `export type IconName = ${iconNames.map((name) => `'${name}'`).join(' | ')};`,
);

// The rows that compare two builds of Caves load both in the same way: from the library in the build's `dist` folder.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import type { Session } from '../src/core/session.js';
import type { defineCaves } from '../src/games/caves/definition.js';
import type { CavesGame, CavesMod, solveBoard } from '../src/games/caves/index.js';
import type { Coach } from '../src/puzzle/coach/coach.js';

export interface CavesBuild {
  readonly Session: typeof Session;
  readonly CavesGame: typeof CavesGame;
  readonly solveBoard: typeof solveBoard;
  readonly defineCaves: typeof defineCaves;
  readonly Coach: typeof Coach;
  /** These are the example mods, by name. */
  readonly mods: Readonly<Record<string, CavesMod>>;
}

const MODULES = ['core/session', 'games/caves/index', 'games/caves/definition', 'puzzle/coach/coach'];

export async function loadCaves(folder: string): Promise<CavesBuild> {
  const load = (path: string) => import(pathToFileURL(join(folder, path)).href);
  const modules = await Promise.all(MODULES.map((name) => load(`dist/lib/${name}.js`)));
  // A mod imports `underhall/caves`, so it is compiled inside the folder whose classes it must extend.
  buildSync({ entryPoints: ['examples/leaper.ts', 'examples/glacier.ts'], outdir: join(folder, 'build') });
  const mods = { leaper: (await load('build/leaper.js')).default, glacier: (await load('build/glacier.js')).default };
  return Object.assign({ mods }, ...modules);
}

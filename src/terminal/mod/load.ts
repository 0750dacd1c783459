// This folder loads a mod for the terminal. `compile.ts` and `instrument.ts` turn the file into guarded JavaScript,
// this file runs the result, and `serve.ts` hands it to the browser for `underhall web --mod`.

import { Console } from 'node:console';
import { createRequire, isBuiltin } from 'node:module';
import { resolve } from 'node:path';
import { Writable } from 'node:stream';
import { compileFunction } from 'node:vm';
import type { Mod } from '../../catalog.js';
import { InputError, problemIn } from '../../core/errors.js';
import { printable } from '../../core/text/format.js';
import { blameMod } from '../../mod/blame.js';
import { ModGuard } from '../../mod/guard.js';
import { changesCaves, type ModFile, type ModFunction, runMod } from '../../mod/run.js';
import { parseFile } from '../io/files.js';
import { warn } from '../io/output.js';

const require = createRequire(import.meta.url);

/** A mod whose code has been run. `file` is kept so that a worker thread can run the mod too. */
export interface LoadedMod {
  readonly mod: Mod;
  readonly file: ModFile;
  /** Adds the mod's file and line to an error. */
  blame(error: unknown): InputError;
}

/** Makes a `console` and a `process` for a mod's code, which send each line that it prints to `print`. */
function streamsTo(print: (line: string) => void): { console: Console; process: NodeJS.Process } {
  const stream = new Writable({
    write(chunk, _, done) {
      for (const line of String(chunk).replace(/\n$/, '').split('\n')) print(line);
      done();
    },
  });
  return {
    console: new Console(stream),
    process: Object.create(process, { stdout: { value: stream }, stderr: { value: stream } }),
  };
}

/** Reads and compiles a mod, without running it. Throws `InputError`. */
export function readMod(path: string): ModFile {
  const { compile }: typeof import('./compile.js') = require('./compile.cjs');
  const text = parseFile(path, (contents) => contents.replace(/^\ufeff/, '').replace(/^#!.*/, ''));
  const compiled = compile(text, path);
  if ('problem' in compiled) throw new InputError(problemIn(path, compiled.problem));
  return { path, text, code: compiled.code };
}

/** Runs a compiled mod. If `print` is given, it gets whatever the mod prints. Throws `InputError`. */
export async function evaluateMod(file: ModFile, game: ModUse, print?: (line: string) => void): Promise<Mod> {
  const streams = print ? streamsTo(print) : { console, process };
  const guard = new ModGuard(() => performance.now(), game === 'knights');
  const builtIn = (name: string): unknown =>
    isBuiltin(name) ? (Reflect.get(streams, name.replace('node:', '')) ?? require(name)) : undefined;
  const options = { filename: resolve(file.path), contextExtensions: [streams] };
  try {
    const body = compileFunction(file.code, ['exports', 'require', '__guard'], options) as ModFunction;
    return await runMod(file, body, guard, builtIn);
  } catch (error) {
    throw blamed(error, file);
  }
}

export type ModUse = 'caves' | 'knights' | 'expedition' | 'web';

/** Loads a mod. From then on, an uncaught error ends the program with the mod's file and line. Throws `InputError`. */
export async function loadMod(path: string, game: ModUse, json = false): Promise<LoadedMod> {
  const file = readMod(path);
  // Send the mod's printing to standard error, unless this is Knights without --json, where the mod draws the game.
  const mod = await evaluateMod(file, game, game === 'knights' && !json ? undefined : warn);
  if (game === 'caves' && !changesCaves(mod))
    throw new InputError(`${path}: this mod has no cast, terrain or boards for Caves.`);
  if (game === 'web' && !changesCaves(mod) && !mod.traits)
    throw new InputError(`${path}: this mod has no cast, terrain, boards or traits, so the browser has no use for it.`);
  if (game === 'knights' && !mod.view) throw new InputError(`${path}: this mod has no view for Knights.`);
  if (game === 'expedition' && !mod.traits) throw new InputError(`${path}: this mod has no traits for the Expedition.`);
  // A mod may throw during a key press or a background search, where no caller catches it. Report the error and exit.
  const stop = (error: unknown): void => {
    // The message is written on exit, after the full screen has closed. Otherwise it would vanish with that screen.
    process.on('exit', () => process.stderr.write(`${printable(blamed(error, file).message)}\n`));
    process.exit(1);
  };
  process.on('uncaughtException', stop).on('unhandledRejection', stop);
  return { mod, file, blame: (error) => blamed(error, file) };
}

export function blamed(error: unknown, file: ModFile): InputError {
  return new InputError(blameMod(error, file, resolve(file.path)));
}

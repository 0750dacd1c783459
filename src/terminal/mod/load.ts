import { createRequire, isBuiltin } from 'node:module';
import { resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import type { Mod } from '../../catalog.js';
import { InputError, problemIn } from '../../core/errors.js';
import { printable } from '../../core/text/format.js';
import { blameMod } from '../../mod/blame.js';
import { ModGuard } from '../../mod/guard.js';
import { changesCaves, type ModFile, type ModFunction, runMod } from '../../mod/run.js';
import { parseFile } from '../io/files.js';
import { warn } from '../io/output.js';
import { type ModStreams, streamsTo } from './streams.js';

const require = createRequire(import.meta.url);

/** A mod that has been run, and what a worker needs to run it too. */
export interface LoadedMod {
  readonly mod: Mod;
  readonly file: ModFile;
  /** Gives an error the mod's file and line. */
  blame(error: unknown): InputError;
}

/** Reads and compiles a mod, without running it. Throws `InputError`. */
export function readMod(path: string): ModFile {
  const { compile }: typeof import('./compile.js') = require('./compile.cjs');
  const text = parseFile(path, (contents) => contents.replace(/^\ufeff/, '').replace(/^#!.*/, ''));
  const compiled = compile(text, path);
  if ('problem' in compiled) throw new InputError(problemIn(path, compiled.problem));
  return { path, text, code: compiled.code };
}

/** Throws `InputError`. */
export async function evaluateMod(file: ModFile, game: ModUse, streams: ModStreams): Promise<Mod> {
  const guard = new ModGuard(() => performance.now(), game === 'knights');
  const builtIn = (name: string): unknown =>
    isBuiltin(name) ? (Reflect.get(streams, name.replace('node:', '')) ?? require(name)) : undefined;
  try {
    return await runMod(file, bodyOf(file, streams), guard, builtIn);
  } catch (error) {
    throw blamed(error, file);
  }
}

/** What a mod is named for. */
export type ModUse = 'caves' | 'knights' | 'expedition' | 'web';

/** The mod of `--mod`. From now on a mistake of its own ends the program, with the file and line. Throws `InputError`. */
export async function loadMod(path: string, game: ModUse, json = false): Promise<LoadedMod> {
  const file = readMod(path);
  // Printing is the job of a Knights view, unless JSON takes the view's place.
  const streams = game === 'knights' && !json ? { console, process } : streamsTo(warn);
  const mod = await evaluateMod(file, game, streams);
  if (game === 'caves' && !changesCaves(mod))
    throw new InputError(`${path}: this mod has no cast, terrain or boards for Caves.`);
  if (game === 'web' && !changesCaves(mod) && !mod.traits)
    throw new InputError(`${path}: this mod has no cast, terrain, boards or traits, so the browser has no use for it.`);
  if (game === 'knights' && !mod.view) throw new InputError(`${path}: this mod has no view for Knights.`);
  if (game === 'expedition' && !mod.traits) throw new InputError(`${path}: this mod has no traits for the Expedition.`);
  // A key press or a search may meet the mistake, and nobody awaits those.
  const stop = (error: unknown): void => {
    // The full screen is handed back first, or it would take the message with it.
    process.on('exit', () => process.stderr.write(`${printable(blamed(error, file).message)}\n`));
    process.exit(1);
  };
  process.on('uncaughtException', stop).on('unhandledRejection', stop);
  return { mod, file, blame: (error) => blamed(error, file) };
}

export function blamed(error: unknown, file: ModFile): InputError {
  return new InputError(blameMod(error, file, resolve(file.path)));
}

function bodyOf({ path, code }: ModFile, streams: ModStreams): ModFunction {
  const options = { filename: resolve(path), contextExtensions: [streams] };
  return compileFunction(code, ['exports', 'require', '__guard'], options) as ModFunction;
}

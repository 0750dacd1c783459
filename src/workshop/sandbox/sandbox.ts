// A student's code runs in QuickJS, a small JavaScript engine that is compiled to WebAssembly. The engine has its own
// memory, and it can reach nothing but the few functions in `SandboxHost`. So the code can't touch a file, the network
// or a stored game. Only text and numbers cross the border.

import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSSyncVariant,
  type VmCallResult,
} from 'quickjs-emscripten-core';
import * as v from 'valibot';
import { Dice } from '../../core/dice.js';
import type { Assignment } from '../assignment.js';
import { type Files, resolveImport } from '../files.js';
import type { SandboxHost } from '../guest/host.js';
import type { Restart } from '../guest/main.js';
import { sceneSchema } from '../scene.js';
import { compile } from './compile.js';
import { GUEST_SCRIPT } from './guest.generated.js';
import { type Mishap, RUNAWAYS } from './mishap.js';
import { Watch } from './watch.js';

/** A front end supplies these two things, because Node and the browser get them in different ways. */
export interface Machine {
  /** This is QuickJS, compiled from the file `quickjs.wasm`. */
  readonly wasm: WebAssembly.Module;
  /** Returns a time in milliseconds. It is used only to stop a loop whose every turn is very slow. */
  now(): number;
  /** Does the work, but stops it and returns false if it takes too long. QuickJS can't stop one long built-in call. */
  finishes?(work: () => void): boolean;
}

/** `studentProgram` explains `swapped` and `mixed`. A text in `standIns` is used in place of the model's own text. */
export interface Swaps extends Pick<Restart, 'swapped' | 'mixed'> {
  readonly standIns: Files;
}

/** The result of one call. `printed` has the lines from `console.log`. `load` is explained in `Watch`. */
export type Run<Value> = { readonly printed: readonly string[]; readonly load: number } & (
  | { readonly value: Value; readonly mishap?: undefined }
  | { readonly mishap: Mishap }
);

/** A page of WebAssembly memory is 64 KB, so the sandbox starts with 16 MB and may grow to 64 MB. */
const MEMORY_PAGES = { initial: 256, maximum: 1024 };

/** This allows about 550 nested calls. With more, the stack of the browser or of Node could overflow first. */
const STACK_BYTES = 100_000;

/** The most characters that a call may return. */
const MOST_RETURNED = 1_000_000;

const STUCK = 'your code did not finish in time. Look for one call that works through a huge array, string or number.';

/** Remembers whether the latest request for more memory was refused. */
class SandboxMemory extends WebAssembly.Memory {
  hasRunOut = false;

  override grow(pages: number): number {
    this.hasRunOut = true;
    const before = super.grow(pages);
    this.hasRunOut = false;
    return before;
  }
}

/** Runs one student's files for one assignment. It needs no closing: its memory is freed with the object. */
export class Sandbox {
  /** After its memory, its time or the real stack has run out, a sandbox can't be trusted. Open a new one. */
  isBroken = false;
  /** These are the student's files that have been loaded since the last restart. */
  readonly loaded: Set<string> = new Set();
  readonly #context: QuickJSContext;
  readonly #memory: SandboxMemory;
  readonly #machine: Machine;
  readonly #assignment: Assignment;
  readonly #files: Files;
  readonly #factories = new Map<string, QuickJSHandle>();
  readonly #guest: QuickJSHandle;
  readonly #script: QuickJSHandle;
  #watch: Watch;
  #standIns: Files = {};

  static async open(machine: Machine, assignment: Assignment, files: Files): Promise<Sandbox> {
    // The runtime's own `setMemoryLimit` does not hold in this build, but a maximum on the memory does.
    const options = { wasmModule: machine.wasm, wasmMemory: new SandboxMemory(MEMORY_PAGES) };
    const engine = await newQuickJSWASMModuleFromVariant(newVariant(variant as unknown as QuickJSSyncVariant, options));
    return new Sandbox(engine.newContext(), options.wasmMemory, machine, assignment, files);
  }

  private constructor(
    context: QuickJSContext,
    memory: SandboxMemory,
    machine: Machine,
    assignment: Assignment,
    files: Files,
  ) {
    this.#context = context;
    this.#memory = memory;
    this.#machine = machine;
    this.#assignment = assignment;
    this.#files = files;
    this.#watch = new Watch(machine.now);
    // The library's own `unwrap` throws an error that holds the sandbox's whole memory, which a test would print.
    const unwrap = (result: VmCallResult<QuickJSHandle>): QuickJSHandle => {
      if (result.error) throw new Error(JSON.stringify(context.dump(result.error)));
      return result.value;
    };
    const evaluate = (code: string): QuickJSHandle => unwrap(context.evalCode(code, 'workshop'));
    const setUp = evaluate(`(function (sandboxHost, module) { ${GUEST_SCRIPT}\nreturn module.exports; })`);
    this.#guest = unwrap(context.callFunction(setUp, context.undefined, this.#newHost(), context.newObject()));
    this.#script = evaluate(`(function (require, module) { ${assignment.script}\n})`);
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => !this.#watch.tick());
  }

  /** Forgets everything that the student's code has done, and seeds `Math.random`. Call this before the first `call`. */
  restart(seed: string, { swapped, mixed, standIns }: Swaps = { swapped: [], mixed: [], standIns: {} }): void {
    this.#standIns = standIns;
    const options: Restart = { files: this.#assignment.files, swapped, mixed, dice: Dice.fromSeed(seed).state };
    this.loaded.clear();
    this.#run('restart', JSON.stringify(options), this.#script);
  }

  /** Runs one of the assignment's `calls`. The student's code can shape the value, so check it before you use it. */
  call<Value = unknown>(name: string, ...values: unknown[]): Run<Value> {
    return this.#run('call', JSON.stringify([name, ...values]));
  }

  #run<Value>(name: string, request: string, ...handles: QuickJSHandle[]): Run<Value> {
    const context = this.#context;
    const watch = new Watch(this.#machine.now);
    this.#watch = watch;
    this.#memory.hasRunOut = false;
    let value: unknown;
    let thrown: { error: unknown } | undefined;
    const work = (): void => {
      const result = context
        .newString(request)
        .consume((text) => context.callMethod(this.#guest, name, [...handles, text]));
      // Reading a thrown value may run the student's code again, so that gets an allowance of its own.
      this.#watch = new Watch(this.#machine.now);
      if (result.error) thrown = { error: result.error.consume(context.dump) };
      else value = result.value.consume(context.dump);
    };
    try {
      if (!this.#machine.finishes) work();
      else if (!this.#machine.finishes(work)) {
        this.isBroken = true;
        watch.fail({ kind: 'slow', cause: STUCK });
      }
    } catch (error) {
      // The student's code made the real stack overflow, or left QuickJS with no memory for its own work.
      this.isBroken = true;
      thrown = { error: error instanceof WebAssembly.RuntimeError ? null : { message: 'stack overflow' } };
    }
    if (typeof value === 'string' && value.length > MOST_RETURNED) thrown = { error: null };
    const mishap = watch.mishap(thrown, Object.keys(this.#files));
    if (mishap?.kind === 'memory') this.isBroken = true;
    const { printed, load } = watch;
    return mishap ? { mishap, printed, load } : { value: JSON.parse(String(value ?? null)), printed, load };
  }

  #newHost(): QuickJSHandle {
    const context = this.#context;
    const text = (handle: QuickJSHandle): string => context.getString(handle);
    const truth = (value: boolean): QuickJSHandle => (value ? context.true : context.false);
    const names = [...new Set([...this.#assignment.files, ...Object.keys(this.#files)])];
    const functions: Record<keyof SandboxHost, (...handles: QuickJSHandle[]) => QuickJSHandle | undefined> = {
      resolve: (importer, specifier) => context.newString(resolveImport(text(importer), text(specifier), names) ?? ''),
      factory: (file, isModel) => this.#factoryOf(text(file), context.dump(isModel)).dup(),
      step: (doing, member) => {
        if (!this.#memory.hasRunOut) return void this.#watch.step(text(doing), text(member));
        // A check that catches errors would otherwise fill the memory again in every step, which is very slow.
        this.#watch.fail({ kind: 'memory', cause: RUNAWAYS.memory });
        throw new Error('out of memory');
      },
      print: (line) => truth(this.#watch.print(text(line))),
      turn: (file, line, age) =>
        truth(this.#watch.turn({ file: text(file), line: context.getNumber(line) }, context.getNumber(age))),
      fail: (kind, message, json) => {
        // A scene that holds impossible values is left out. The message still says what is wrong.
        const { success, output } = v.safeParse(sceneSchema, JSON.parse((json && context.dump(json)) ?? 'null'));
        const scene = success ? output : undefined;
        return void this.#watch.fail({ kind: text(kind) as Mishap['kind'], cause: text(message), scene });
      },
      ask: (question) =>
        context.newString(JSON.stringify(this.#assignment.referee?.(JSON.parse(text(question)) as never) ?? null)),
    };
    const host = context.newObject();
    for (const [name, run] of Object.entries(functions)) context.setProp(host, name, context.newFunction(name, run));
    return host;
  }

  /** Compiles a file when it is first needed. A model's file gets another name, so that no mishap points into it. */
  #factoryOf(file: string, isModel: boolean): QuickJSHandle {
    const label = isModel ? `model/${file}` : file;
    if (!isModel) this.loaded.add(file);
    const standIn = isModel ? this.#standIns[file] : undefined;
    const key = standIn ?? label;
    const known = this.#factories.get(key);
    if (known) return known;
    const refuse = (cause: string, line?: number): never => {
      this.#watch.fail({ kind: 'incomplete', cause, places: line ? [{ file, line }] : [] });
      throw new Error(cause);
    };
    const compiled = compile(
      standIn ?? (isModel ? this.#assignment.model : this.#files)[file] ?? refuse(`${file} is missing.`),
    );
    if ('problem' in compiled) return refuse(compiled.problem.text, compiled.problem.line);
    const result = this.#context.evalCode(compiled.code, label, { strict: true });
    if (result.error) {
      const { message, lineNumber } = result.error.consume(this.#context.dump) ?? {};
      return refuse(`SyntaxError: ${message}`, lineNumber);
    }
    this.#factories.set(key, result.value);
    return result.value;
  }
}

import { host } from './host.js';

type Exports = Record<string, unknown>;

function failIncomplete(message: string): never {
  host.fail('incomplete', message);
  throw new Error(message);
}

let turns = 0;

/** Every loop reports to these functions. A loop's age is how many reports all loops have made since it began. */
const loopsIn = (file: string): object => ({
  begin: (): number => turns,
  turn(line: number, begun: number): void {
    if (!host.turn(file, line, ++turns - begun)) throw new Error('The loop was stopped.');
  },
});

/** One copy of a program. It loads each file once, when the file is first needed. */
export class Modules {
  readonly #loaded = new Map<string, Exports>();
  readonly #isSwapped: (file: string) => boolean;
  readonly #prepare: ((file: string, exports: Exports) => void) | undefined;

  /** A swapped file comes from the model answer. `prepare` is called with each file's exports after it has loaded. */
  constructor(isSwapped: (file: string) => boolean, prepare?: (file: string, exports: Exports) => void) {
    this.#isSwapped = isSwapped;
    this.#prepare = prepare;
  }

  load(file: string): Exports {
    const known = this.#loaded.get(file);
    if (known) return known;
    const exports = {};
    // The exports are stored before the file runs, so two files may import each other.
    this.#loaded.set(file, exports);
    const require = (specifier: string): Exports =>
      this.load(
        host.resolve(file, specifier) ||
          failIncomplete(`${file} imports "${specifier}", which is not one of your files.`),
      );
    host.factory(file, this.#isSwapped(file))(require, exports, loopsIn(file));
    this.#prepare?.(file, exports);
    return exports;
  }

  exportOf(file: string, name: string): unknown {
    return this.load(file)[name] ?? failIncomplete(`${file} does not export ${name}.`);
  }
}

/** For each class that both files export, calls `add` with every method that only the class in `from` has. */
function eachExtraMethod(
  from: Exports,
  to: Exports,
  add: (target: object, key: string, method: PropertyDescriptor, className: string) => void,
): void {
  for (const [name, source] of Object.entries(from)) {
    const target = to[name];
    if (typeof source !== 'function' || typeof target !== 'function') continue;
    for (const [giver, taker] of [
      [source, target],
      [source.prototype, target.prototype],
    ]) {
      if (!giver || !taker) continue;
      for (const [key, method] of Object.entries(Object.getOwnPropertyDescriptors(giver))) {
        if (!(key in taker)) add(taker, key, method, name);
      }
    }
  }
}

/**
 * Makes a new copy of the student's program, with the model's file in place of each file in `swapped`. The files in
 * `mixed` are swapped too, but they keep the exports and methods that the student added, since his other files use them.
 */
export function studentProgram(
  files: readonly string[],
  swapped: readonly string[],
  mixed: readonly string[],
): Modules {
  const model = new Modules(() => true);
  const own = new Modules(() => false);
  return new Modules(
    (file) => swapped.includes(file),
    (file, exports) => {
      if (mixed.includes(file)) {
        eachExtraMethod(own.load(file), exports, Object.defineProperty);
        for (const [name, value] of Object.entries(own.load(file))) if (!(name in exports)) exports[name] = value;
      } else if (files.includes(file) && !swapped.includes(file)) {
        // QuickJS says only "not a function" about a missing method, so each one gets a stand-in that names it.
        eachExtraMethod(model.load(file), exports, (target, key, { value: method }, className) => {
          const value = (): never => failIncomplete(`${className} has no method ${key}.`);
          if (typeof method === 'function') Object.defineProperty(target, key, { value, writable: true });
        });
      }
    },
  );
}

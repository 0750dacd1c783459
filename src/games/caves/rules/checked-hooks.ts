// No compiler checks the types in a mod, and a method that returns the wrong thing would fail far from its cause.
// So each of a mod's hooks (the methods that the game calls) is wrapped in a function that checks its result.

import type { Refusal } from '../../../core/game.js';
import { ModError } from '../../../mod-support/checks.js';
import { Cave } from './cave.js';
import type { Role } from './team.js';

const areEvents = (result: unknown): boolean =>
  result === undefined || (Array.isArray(result) && result.every((event) => event?.type));

const RESULTS: Readonly<Record<string, [isRight: (result: unknown) => boolean, wanted: string]>> = {
  destination: [(result) => !result || result instanceof Cave, 'a Cave, or undefined'],
  objection: [
    (result) => !result || typeof (result as Refusal).message === 'string',
    'refuse(code, message), or undefined',
  ],
  arrive: [areEvents, 'an array of events, or nothing'],
  meetTeleport: [areEvents, 'an array of events, or nothing'],
};

export const HOOKS = Object.keys(RESULTS);

/** Gives `target` a checked copy of each hook of `source`. By default, inherited hooks are left alone. */
export function checkHooks<T extends object>(target: T, source: object = target, has = Object.hasOwn): T {
  for (const [name, [isRight, wanted]] of Object.entries(RESULTS)) {
    const hook = has(source, name) && Reflect.get(source, name);
    if (typeof hook !== 'function') continue;
    Reflect.set(target, name, function (this: unknown, ...parameters: unknown[]): unknown {
      const result = hook.apply(this, parameters);
      if (!isRight(result)) throw new ModError(`${name} must return ${wanted}.`, hook);
      return result;
    });
  }
  return target;
}

/** Returns a subclass with checked hooks, so that the mod's own class stays as its author wrote it. */
export function checkedRole(role: Role): Role {
  abstract class Checked extends role {
    constructor(...parameters: ConstructorParameters<Role>) {
      super(...parameters);
      // A hook that is written as an arrow function is a field of the member, and not of its class.
      checkHooks(this);
    }
  }
  checkHooks(Checked.prototype, role.prototype, Reflect.has);
  // A mod that reads `this.constructor` must find its own class.
  Checked.prototype.constructor = role;
  return Checked as unknown as Role;
}

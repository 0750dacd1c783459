import type { GameView } from '../model/game-view.js';

export const VIEW_METHODS = [
  'printHelp',
  'listKnights',
  'showKnight',
  'knightNotFound',
  'setActiveFailed',
  'printFortunes',
  'printBattle',
  'printAttack',
  'printFallen',
  'printDefeated',
  'askToContinue',
] as const satisfies readonly (keyof GameView)[];

/**
 * Sends each call of the named methods to `listen`, which must call `run` to run the real method. The object is changed
 * in place, so every member that the student added still works. If one named method calls another, `listen` gets only
 * the outer call.
 */
export function spyOn<Name extends string, Target extends Record<Name, (...values: never[]) => unknown>>(
  target: Target,
  names: readonly Name[],
  listen: (name: Name, values: unknown[], run: () => unknown) => unknown,
): Target {
  let isInside = false;
  for (const name of names) {
    const method = target[name];
    const value = (...values: never[]): unknown => {
      if (isInside) return method.apply(target, values);
      isInside = true;
      try {
        return listen(name, values, () => method.apply(target, values));
      } finally {
        isInside = false;
      }
    };
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
  return target;
}

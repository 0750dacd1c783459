// These functions read and write localStorage, or the tab's own sessionStorage. Both are small, but write immediately.
// If the browser forbids storage, any use of them throws an error, so these functions catch every error.

import { parseJSON } from '../../core/save.js';

type Area = 'localStorage' | 'sessionStorage';

export function readLocal(key: string, area: Area = 'localStorage'): string | undefined {
  try {
    return window[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Removes the key if `text` is undefined. Returns true if the store accepted the change. */
export function writeLocal(key: string, text: string | undefined, area: Area = 'localStorage'): boolean {
  try {
    if (text === undefined) window[area].removeItem(key);
    else window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function localKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** Stores screen state that is not in the save, so that it survives a reload. `moment` identifies the game position. */
export function keepForTab(key: string, moment: string, fields: object): void {
  writeLocal(key, JSON.stringify({ ...fields, moment }), 'sessionStorage');
}

/** Returns the fields that `keepForTab` stored with the same `key` and `moment`, or else an empty object. */
export function keptForTab<Fields>(key: string, moment: string): Partial<Fields> {
  const kept = parseJSON(readLocal(key, 'sessionStorage') ?? '') as (Fields & { moment?: string }) | undefined;
  return kept?.moment === moment ? kept : {};
}

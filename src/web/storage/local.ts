// localStorage and the tab's own sessionStorage, which are small but write at once. Any use of them throws where
// storage is forbidden.

type Area = 'localStorage' | 'sessionStorage';

export function readLocal(key: string, area: Area = 'localStorage'): string | undefined {
  try {
    return window[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** With no text, removes the key. Says whether it worked. */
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

import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { vi } from 'vitest';

/** Imitates localStorage. Its entries are its only listed properties, as in a browser. */
class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** Gives the test the globals of a browser with empty storage, at the given address. */
export function fakeBrowser(address = 'https://example.org/games/') {
  const location = new URL(address);
  const move = (state, _title, to) => {
    history.state = state;
    location.href = to;
  };
  const history = { state: null, pushState: move, replaceState: move };
  const localStorage = new FakeStorage();
  const globals = {
    location,
    history,
    localStorage,
    window: { localStorage, sessionStorage: new FakeStorage() },
    indexedDB: new IDBFactory(),
  };
  for (const [name, value] of Object.entries({ ...globals, IDBKeyRange, addEventListener() {} }))
    vi.stubGlobal(name, value);
  return globals;
}

/** Loads modules afresh, as a new tab does. All the tabs of a test share the fake browser's storage. */
export function inNewTab(load) {
  vi.resetModules();
  return load();
}

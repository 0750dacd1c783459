import { setTimeout as pause } from 'node:timers/promises';
import { expect, vi } from 'vitest';

const KEYS = { N: '\uE013', S: '\uE015', E: '\uE014', W: '\uE012', Space: ' ' };

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

/** Runs in the page. An open dialog hides the rest. */
function findControl(selector, name) {
  const scope = document.querySelector('dialog[open]') ?? document;
  return [...scope.querySelectorAll(selector)].find(
    (control) => control.getClientRects().length > 0 && (control.ariaLabel ?? control.textContent).includes(name),
  );
}

/** Runs in the page. WebKit would ask where to save a download, so its text is kept here instead. */
function catchDownloads() {
  HTMLAnchorElement.prototype.click = async function () {
    window.downloaded = await (await fetch(this.href)).text();
  };
}

/** The things that a player does, through a driver's `send`. */
export function player(send) {
  // Vitest's transform leaves these functions whole, as long as they use nothing that is imported.
  const inPage = (script, ...args) => send('execute', { script: `return (${script})(...arguments)`, args });
  const until = (script) => eventually(async () => expect(await inPage(script), String(script)).toBeTruthy());
  /** Firefox answers before the load if the part after `#` stays the same, so the old page is marked and waited out. */
  async function load(command, body?) {
    await inPage(() => document.documentElement.classList.add('old-page'));
    await send(command, body);
    await until(() => document.querySelector(':root:not(.old-page) main'));
  }
  async function find(selector, name = '') {
    const element = await inPage(findControl, selector, name);
    if (!element) throw new Error(`There is no ${selector} "${name}".`);
    return Object.values(element)[0];
  }
  async function click(...names) {
    for (const name of names) {
      await eventually(async () => send('click', { id: await find('button', name) }));
      // Any sooner, and the next click could pass for the second half of a double tap.
      await pause(420);
    }
  }
  return {
    click,
    inPage,
    until,
    open: (url) => load('navigate', { url }),
    reload: () => load('refresh'),
    /** Keys apart by spaces; N, S, E and W are the arrows. */
    async keys(keys) {
      const values = keys.split(' ').map((key) => KEYS[key] ?? key);
      const actions = values.flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      await send('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    shows: (status, moves?) =>
      eventually(async () => {
        const shown = await inPage(() => ({ ...document.querySelector('main')?.dataset }));
        expect(shown).toMatchObject(moves === undefined ? { status } : { status, moves: String(moves) });
      }),
    says: (text) => eventually(async () => expect(await inPage(() => document.body.textContent)).toContain(text)),
    upload: (path) => eventually(async () => send('type', { id: await find('input[type=file]'), text: path })),
    async downloaded(act) {
      await inPage(catchDownloads);
      await act();
      await until(() => window.downloaded);
      return inPage(() => window.downloaded);
    },
  };
}

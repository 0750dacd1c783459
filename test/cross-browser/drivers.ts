// Starts Firefox or WebKit, and sends it WebDriver commands. Playwright drives only its own builds of the two.
// selenium-webdriver can't start Firefox without geckodriver, which Debian lacks, and would add 17 packages and 18 MB.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';

const STARTING = { timeout: 60_000, interval: 100 };

/** Each command's path in WebDriver, which WebKit speaks, and its name in Marionette, Firefox's own form of it. */
const COMMANDS = {
  navigate: ['url', 'Navigate'],
  refresh: ['refresh', 'Refresh'],
  execute: ['execute/sync', 'ExecuteScript'],
  actions: ['actions', 'PerformActions'],
  click: ['element/:id/click', 'ElementClick'],
  type: ['element/:id/value', 'ElementSendKeys'],
};

/** A browser's processes and home folder. `close` ends the processes, the latest first, and removes the folder. */
export function workspace() {
  const home = mkdtempSync(join(tmpdir(), 'underhall-browser-'));
  const desktop = /^(XDG_|WAYLAND_)/;
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !desktop.test(name)));
  // With no bus named, GTK would start one that outlives the tests.
  const env = { ...inherited, HOME: home, DBUS_SESSION_BUS_ADDRESS: 'disabled:', NO_AT_BRIDGE: '1' };
  const running = [];
  return {
    home,
    start(command, args, more = {}) {
      const child = spawn(command, args, { env: { ...env, ...more }, stdio: ['ignore', 'pipe', 'ignore'] });
      child.stdout.resume();
      running.unshift({ child, ended: once(child, 'exit').catch(console.error) });
      return child;
    },
    async close() {
      for (const { child, ended } of running) {
        child.kill();
        const stuck = setTimeout(() => child.kill('SIGKILL'), 10_000);
        await ended;
        clearTimeout(stuck);
      }
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}

const FIREFOX_PREFERENCES = {
  'marionette.port': 0,
  // Marionette turns off updates, telemetry and most other calls home. With no names resolved, the rest go nowhere.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.ipc.processPrelaunch.enabled': false,
};

export async function startFirefox(path, { home, start }) {
  const preferences = Object.entries(FIREFOX_PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});`);
  writeFileSync(join(home, 'user.js'), preferences.join('\n'));
  start(path, ['--headless', '--marionette', '--no-remote', '--profile', home], { MOZ_CRASHREPORTER_DISABLE: '1' });
  const socket = await vi.waitFor(async () => {
    const opening = connect(Number(readFileSync(join(home, 'MarionetteActivePort'), 'utf8')), '127.0.0.1');
    await once(opening, 'connect');
    return opening;
  }, STARTING);
  const packets = packetsOf(socket);
  const greeting = packets.next();
  let sent = 0;
  async function request(name, body) {
    const packet = JSON.stringify([0, ++sent, `WebDriver:${name}`, body]);
    socket.write(`${Buffer.byteLength(packet)}:${packet}`);
    const [, , error, result] = (await packets.next()).value;
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result?.value;
  }
  await greeting;
  await request('NewSession', {});
  return (command, body = {}) => request(COMMANDS[command][1], body);
}

/** Marionette sends JSON, each packet after its length in bytes and a colon. */
async function* packetsOf(socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    for (let start = unread.indexOf(':') + 1; start > 0; start = unread.indexOf(':') + 1) {
      const end = start + Number(unread.toString('utf8', 0, start - 1));
      if (end > unread.length) break;
      yield JSON.parse(unread.toString('utf8', start, end));
      unread = unread.subarray(end);
    }
  }
  throw new Error('Firefox has closed.');
}

export async function startWebKit(path, { start }) {
  // The browser is the driver's child, and ends when it loses its display.
  const screen = start('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp']);
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  start(path, [`--port=${port}`], {
    DISPLAY: `:${Number(display)}`,
    GDK_BACKEND: 'x11',
    // Without a graphics card, compositing is slow.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });
  async function request(route, body?) {
    const options = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${route}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await vi.waitFor(() => request('status'), STARTING);
  const { sessionId } = await request('session', { capabilities: {} });
  return (command, body = {}) => request(`session/${sessionId}/${COMMANDS[command][0].replace(':id', body.id)}`, body);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError } from '../core/errors.js';
import { causeOf, codeOf } from './io/files.js';
import { warn, write } from './io/output.js';
import { type ModFlag, modOfFlags } from './mod/flag.js';
import { MOD_FOLDER, serveWithMod } from './mod/serve.js';

interface WebFlags extends ModFlag {
  readonly port: number;
  readonly open: boolean;
}

/** Serves the browser app to this machine alone, until the process is stopped. */
export async function serve({ port, open, mod }: WebFlags): Promise<void> {
  if (port < 0 || port > 65_535) throw new InputError(`A port is from 0 to 65535, not ${port}.`);
  const app = fileURLToPath(new URL('../web', import.meta.url));
  if (!existsSync(join(app, 'index.html'))) {
    throw new InputError([
      `The browser app isn't built: there is no index.html in ${app}`,
      'In a clone, run "npm run build". Otherwise install Underhall again.',
      'To play in this terminal instead: underhall caves, tunnel or knights.',
    ]);
  }
  const loaded = await modOfFlags({ mod }, 'web');
  const server = createServer(loaded ? serveWithMod(loaded.file.path, app, filesOf(app)) : filesOf(app));
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    if (codeOf(error) !== 'EADDRINUSE') throw new InputError(`Can't serve on port ${port}: ${causeOf(error)}.`);
    throw new InputError([
      `Port ${port} is in use. If Underhall is running already, open ${addressOf(port)}`,
      "Otherwise choose another with --port. A browser's saved games belong to the port.",
    ]);
  }
  const address = addressOf((server.address() as AddressInfo).port) + (loaded ? MOD_FOLDER : '');
  write(`Underhall is at ${address}\n`);
  if (loaded) warn(`The page has the mod ${loaded.mod.name}. Saving ${mod} reloads the page.`);
  warn('Press Ctrl-C to stop. To play in this terminal instead: underhall caves, tunnel or knights.');
  if (open) openBrowser(loaded ? `${address}#/caves` : address);
}

/** Serves a folder's files. If a request fails, only its own connection is closed, and the server keeps running. */
function filesOf(folder: string): RequestListener {
  // With `dev`, sirv checks the disk on each request and forbids old cached copies, so an upgrade needs no restart.
  const send = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    // Always send the whole file, as HTTP allows. The files are small, and sirv handles some Range headers wrongly.
    delete request.headers.range;
    // Handle read errors, and close the file when the browser disconnects, because sirv does neither.
    response.on('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    try {
      send(request, response);
    } catch {
      response.destroy();
    }
  };
}

function addressOf(port: number): string {
  return `http://127.0.0.1:${port}/`;
}

function openBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string[]>> = {
    darwin: ['open'],
    win32: ['rundll32', 'url.dll,FileProtocolHandler'],
  };
  const [command = 'xdg-open', ...args] = openers[process.platform] ?? [];
  const giveUp = (): void => warn('No browser could be opened. Open the address above yourself.');
  spawn(command, [...args, address], { stdio: 'ignore', detached: true })
    .on('error', giveUp)
    .on('exit', (status) => status && giveUp())
    .unref();
}

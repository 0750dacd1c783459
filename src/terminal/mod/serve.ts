import { readFileSync, watchFile } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { InputError } from '../../core/errors.js';
import { readMod } from './load.js';

/** The URL path of the app with a mod. It is not `/`, because the browser may have cached `/` without the mod. */
export const MOD_FOLDER = 'mod/';

const WATCH_MS = 250;

/** Serves the app with a mod, and reloads its pages when the mod's file is saved. `files` answers other requests. */
export function serveWithMod(path: string, app: string, files: RequestListener): RequestListener {
  const pages = new Set<ServerResponse>();
  // `watchFile` polls, so it still works with an editor that saves by replacing the file.
  watchFile(path, { interval: WATCH_MS, persistent: false }, () => {
    for (const page of pages) page.write('data: changed\n\n');
  });
  return (request, response) => {
    const url = request.url?.replace(/\?.*/, '') ?? '';
    const send = (type: string): ServerResponse =>
      response.writeHead(200, { 'content-type': `text/${type}; charset=utf-8`, 'cache-control': 'no-store' });
    const name = url.startsWith(`/${MOD_FOLDER}`) ? url.slice(MOD_FOLDER.length + 1) : undefined;
    if (name === undefined) {
      if (url === '/' || `${url}/` === `/${MOD_FOLDER}`) response.writeHead(302, { location: `/${MOD_FOLDER}` }).end();
      else files(request, response);
    } else if (name === '' || name === 'index.html') {
      send('html').end(readFileSync(join(app, 'index.html'), 'utf8').replace('<html', '<html data-mod'));
    } else if (name === 'mod.js') {
      send('javascript').end(moduleOf(path));
    } else if (name === 'changes') {
      pages.add(send('event-stream').on('close', () => pages.delete(response)));
      response.flushHeaders();
    } else {
      request.url = `/${name}`;
      files(request, response);
    }
  };
}

/** Returns the mod as a JavaScript module. Its code starts on line 1, so stack traces have the right line numbers. */
function moduleOf(path: string): string {
  try {
    const file = readMod(path);
    return `export function body(exports, require, __guard) {${file.code}\n}\nexport const file = ${JSON.stringify(file)};`;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `export const problems = ${JSON.stringify(error.problems)};`;
  }
}

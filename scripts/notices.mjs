// A bundle carries other people's code, so it carries their licences too.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { read, root } from './tools.mjs';

/** The licence texts of the packages that these bundled files belong to. */
export function noticesFor(files, others = []) {
  const folders = files.map(
    (file) => /node_modules\/(@[^/]+\/)?[^/]+(?!.*node_modules)/.exec(file.replaceAll('\\', '/'))?.[0],
  );
  return [...others, ...[...new Set(folders.filter(Boolean))].sort().map(noticeOf)].join(`\n${'-'.repeat(72)}\n\n`);
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(read(join(folder, 'package.json')));
  const file = readdirSync(join(root, folder)).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version} (${license ?? 'see below'})\n\n${file ? read(join(folder, file)).trim() : ''}\n`;
}

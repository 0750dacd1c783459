// A bundle carries other people's code, so it carries their licences too.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { read, root } from './tools.mjs';

/** The licence texts of the packages that these bundled files belong to. Throws if one of them has none. */
export function noticesFor(files, others = []) {
  const folders = files
    .map((file) => /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0])
    .filter(Boolean)
    .map((folder) => resolve(root, folder));
  const notices = new Set([...new Set(folders)].map(noticeOf));
  return [...others, ...[...notices].sort()].join(`\n${'-'.repeat(72)}\n\n`);
}

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const text = file ? readFileSync(join(folder, file), 'utf8').trim() : standardText(license, author);
  if (!text) throw new Error(`${name} is bundled, but has no licence text for NOTICES.txt.`);
  return `${name} ${version} (${license ?? 'see below'})\n\n${text}\n`;
}

/** Some packages only name their licence and author. For MIT, our own licence text is used, with their name. */
function standardText(license, author) {
  const holder = author?.name ?? author;
  if (license !== 'MIT' || typeof holder !== 'string') return undefined;
  return read('LICENSE')
    .replace(/^Copyright.*/m, () => `Copyright (c) ${holder}`)
    .trim();
}

import { findUnhittable } from '../../games/knights/csv/check.js';
import { warn, write, writeJSON } from '../io/output.js';
import { type DataFlags, loadFiles } from './files.js';

export function checkFiles(roster: string | undefined, flags: DataFlags): void {
  const { data, summary } = loadFiles(roster, flags.data);
  const { records } = data;
  const unhittable = findUnhittable(records);
  unhittable.forEach(warn);
  if (!flags.json) {
    write(`${summary}\n`);
    return;
  }
  writeJSON({
    knights: data.knights.map((knight) => knight.observe()),
    monsters: records.monsters,
    fortunes: data.fortunes.map((fortune) => fortune.observe()),
    warnings: [...data.warnings, ...unhittable],
  });
}

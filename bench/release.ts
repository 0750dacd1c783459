// Some rows of the benchmark compare this code with an earlier release, on the same machine and in the same run.

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ASIDE, node, npm, root } from '../scripts/tools.mjs';

/** The commit of the release that the benchmark compares with. */
export const RELEASE = '0f8c116';

/** Returns a folder that holds the release, installed and built. The first call on a computer builds the release. */
export function releaseFolder(): string {
  const folder = join(tmpdir(), `underhall-release-${RELEASE}`);
  if (existsSync(folder)) return folder;
  if (spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`], { cwd: root }).status !== 0)
    throw new Error(`This benchmark needs git, and a clone of Underhall whose history has the commit ${RELEASE}.`);

  // The folder gets its name only after the build, so a later run never uses a build that was interrupted.
  const unfinished = mkdtempSync(`${folder}-`);
  process.on('exit', () => rmSync(unfinished, { recursive: true, force: true }));
  execFileSync('git', ['archive', '--output', join(unfinished, 'source.tar'), RELEASE], { cwd: root });
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: unfinished });
  node(npm('ci', '--include=dev', '--ignore-scripts'), { cwd: unfinished, ...ASIDE });
  node(npm('run', 'build'), { cwd: unfinished, ...ASIDE });
  renameSync(unfinished, folder);
  return folder;
}

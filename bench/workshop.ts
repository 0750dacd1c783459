import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expected } from '../src/core/errors.js';
import type { Assignment } from '../src/workshop/assignment.js';
import { ASSIGNMENTS } from '../src/workshop/assignments/list.generated.js';
import type { Files } from '../src/workshop/files.js';
import { percentile, print, sum, time, timed } from './report.js';

const COMMAND = 'dist/cli/underhall.cjs';
const HAND_INS = Number(process.env.HAND_INS ?? 100);
/** A median is taken of this many runs. The baseline for marking is scaled up from this many hand-ins. */
const RUNS = Math.min(5, HAND_INS);

/** Each job loads this first, and writes its peak memory to a file when it ends. */
const MEMORY_PROBE = `import { appendFileSync } from 'node:fs';
if (process.send) process.on('exit', () => appendFileSync(process.env.PEAKS, process.resourceUsage().maxRSS + ' '));`;

/** Matches the opening of the body of a function or a method that is not a constructor. */
const BODY = /\): [^;{}]+ \{$/gm;
const RUNAWAYS = {
  'an endless loop': 'while (Math.PI) {}',
  'an endless built-in call': 'Array(2 ** 32 - 1).indexOf(1);',
};

const scratch = mkdtempSync(join(tmpdir(), 'underhall-bench-'));
const median = (measure: () => number): number => percentile(Array.from({ length: RUNS }, measure), 0.5);

export async function benchWorkshop(): Promise<void> {
  try {
    for (const load of Object.values(ASSIGNMENTS)) {
      const assignment = await load();
      const first = benchCheck(assignment);
      await benchWatch(assignment, first);
      benchMark(assignment);
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function folderOf(name: string, files: Files): string {
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

function timeCheck({ name }: Assignment, folder: string, status: number): number {
  const { ms, result } = timed(() => spawnSync(process.execPath, [COMMAND, 'workshop', 'check', name, folder]));
  if (result.status !== status) throw new Error(`check ended with ${result.status}: ${result.stdout}${result.stderr}`);
  return ms;
}

/** Returns the time of a first check of the model answer. */
function benchCheck(assignment: Assignment): number {
  const { title, model, starter, files } = assignment;
  const first = median(() => timeCheck(assignment, folderOf(title, model), 0));
  print({
    work: `${title}: a first \`check\` of the model answer (median of ${RUNS})`,
    measured: time(first),
    goal: '4 s',
    baseline: `of the starter: ${time(median(() => timeCheck(assignment, folderOf(title, starter), 1)))}`,
  });
  const file = expected(files[0]);
  for (const [what, code] of Object.entries(RUNAWAYS)) {
    const work = { ...model, [file]: expected(model[file]).replace(BODY, `$& ${code}`) };
    const ms = timeCheck(assignment, folderOf(title, work), 1);
    print({
      work: `${title}: \`check\` with ${what} in every function of ${file}`,
      measured: `${time(ms)}, which is ${time(Math.max(0, ms - first))} more`,
      goal: 'at most 5 s more',
      baseline: `without it: ${time(first)}`,
    });
  }
  return first;
}

/** Every other file rests on the first file, so a change to that file makes the most checks run again. */
async function benchWatch({ name, title, model, files }: Assignment, first: number): Promise<void> {
  const folder = folderOf(title, model);
  const child = spawn(process.execPath, [COMMAND, 'workshop', 'check', name, folder, '--watch']);
  const closed = once(child, 'close');
  const edits = [...files];
  const times: number[] = [];
  let saved: number | undefined;
  for await (const line of createInterface({ input: child.stdout })) {
    // Each report begins with the assignment's title.
    if (!line.startsWith(`${title}:`)) continue;
    if (saved) times.push(performance.now() - saved);
    const file = edits.shift();
    if (!file) break;
    writeFileSync(join(folder, file), `${model[file]}export const edited = true;\n`);
    saved = performance.now();
  }
  child.kill();
  await closed;
  print({
    work: `${title}: from a save to its report under \`--watch\`, for each file in turn`,
    measured: `median ${time(percentile(times, 0.5))}, slowest ${time(percentile(times, 1))}`,
    goal: '1.5 s',
    baseline: `a first check: ${time(first)}`,
  });
}

/** No file is the same in two hand-ins, so the marker can reuse no result. */
function benchMark(assignment: Assignment): void {
  const { name, title, model } = assignment;
  const folders = Array.from({ length: HAND_INS }, (_, student) => {
    const own = Object.entries(model).map(([file, text]) => [file, `${text}export const student = ${student};\n`]);
    return folderOf(`${name}-class/${student}`, Object.fromEntries(own));
  });
  const baseline = (HAND_INS / RUNS) * sum(folders.slice(0, RUNS).map((folder) => timeCheck(assignment, folder, 0)));
  const env = { ...process.env, PEAKS: join(scratch, `${name}-peaks`) };
  const probe = `--import=data:text/javascript,${encodeURIComponent(MEMORY_PROBE)}`;
  const args = [probe, COMMAND, 'workshop', 'mark', name, join(scratch, `${name}-class`), '--json'];
  const { ms, result } = timed(() => spawnSync(process.execPath, args, { env, encoding: 'utf8' }));
  const rows = result.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  if (rows.filter(({ score, outOf }) => score && score === outOf).length !== HAND_INS)
    throw new Error(`Every hand-in should get full marks: ${result.stdout}`);
  const peak = Math.max(...readFileSync(env.PEAKS, 'utf8').split(' ').map(Number)) / 1024;
  print({
    work: `${title}: \`mark\` ${HAND_INS} right hand-ins, with no file in common`,
    measured: `${time(ms)}, ${(baseline / ms).toFixed(1)} times as fast; ${Math.round(peak)} MB a job`,
    goal: 'at least 3 times; 400 MB',
    baseline: `\`check\` for each, scaled up from ${RUNS}: ${time(baseline)}`,
  });
}

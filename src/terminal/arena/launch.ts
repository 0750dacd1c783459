// The operating system's side of a bot: its process, its pipes, and the certainty that it ends.
import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { expected, InputError } from '../../core/errors.js';
import { causeOf, codeOf } from '../io/files.js';

const windows = process.platform === 'win32';

/** It reads the number of a process group, waits for its input to end, and then kills that group. */
const WATCHDOG = 'read group; read nothing; kill -s KILL -- "-$group"';

interface Piped {
  readonly child: ChildProcess;
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
}

export interface Launched extends Piped {
  /** Kills the process, and every process that it has started. */
  kill(): void;
}

/** Starts a shell command. It is killed when this process ends, however that happens. */
export function launch(command: string): Launched {
  // No code of ours runs after SIGKILL, but the system still ends the watchdog's input.
  const watchdog = windows
    ? undefined
    : spawn(WATCHDOG, { shell: true, detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  const piped = process.platform === 'linux' ? withNamedPipes(command) : withNodePipes(command);
  const { child } = piped;
  if (child.pid !== undefined) watchdog?.stdin.on('error', () => undefined).write(`${child.pid}\n`);

  let killed = false;
  const kill = (): void => {
    // The group is killed only once, since the system may give its number to another process.
    if (!killed) killGroup(child);
    killed = true;
    watchdog?.kill('SIGKILL');
    process.off('exit', kill);
  };
  process.on('exit', kill);
  // The bot's own children would keep the pipes open.
  child.on('exit', kill);
  return { ...piped, kill };
}

/** A detached process leads a process group, which can be killed with all that it has started. */
function start(command: string, stdio: 'pipe' | number[]): ChildProcess {
  const env = { PYTHONUNBUFFERED: '1', ...process.env };
  return spawn(command, { shell: true, detached: !windows, windowsHide: true, env, stdio });
}

function withNodePipes(command: string): Piped {
  const child = start(command, 'pipe');
  return { child, stdin: expected(child.stdin), stdout: expected(child.stdout), stderr: expected(child.stderr) };
}

/** Node's pipes are really sockets, and Linux won't open a socket as /dev/stdin, /dev/stdout or /dev/stderr. */
function withNamedPipes(command: string): Piped {
  const [input, output, errors] = makePipes(['stdin', 'stdout', 'stderr']);
  const botEnds = [expected(input).reader, expected(output).writer, expected(errors).writer];
  const child = start(command, botEnds);
  for (const end of botEnds) closeSync(end);
  return {
    child,
    stdin: new Socket({ fd: expected(input).writer, readable: false }),
    stdout: new Socket({ fd: expected(output).reader, writable: false }),
    stderr: new Socket({ fd: expected(errors).reader, writable: false }),
  };
}

/** Opens both ends of a pipe for each name. An open pipe needs no name, so nothing stays on the disk. */
function makePipes(names: readonly string[]): { reader: number; writer: number }[] {
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'underhall-'));
    execFileSync('mkfifo', names, { cwd: folder, stdio: 'ignore' });
    return names.map((name) => {
      const path = join(expected(folder), name);
      return { reader: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writer: openSync(path, 'w') };
    });
  } catch (error) {
    throw new InputError(`Can't make a bot's pipes with mkfifo in ${tmpdir()}: ${causeOf(error)}.`);
  } finally {
    if (folder) rmSync(folder, { recursive: true });
  }
}

function killGroup({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (!windows) process.kill(-pid, 'SIGKILL');
    else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
  } catch (error) {
    // Nobody is left in the group. macOS says EPERM if the group holds only processes that have ended.
    if (codeOf(error) !== 'ESRCH' && codeOf(error) !== 'EPERM') throw error;
  }
}

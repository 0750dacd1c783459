// This file starts a bot's process, connects its pipes, and makes sure that the process ends when the arena does.

import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { expected } from '../../core/errors.js';
import { explainFileError, quietly } from '../io/files.js';

const windows = process.platform === 'win32';

/** This shell script reads a process group's id, waits until its own input closes, and then kills that group. */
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
  // After SIGKILL this process can't clean up. But the watchdog script sees its input close, and then kills the bot.
  const watchdog = windows
    ? undefined
    : spawn(WATCHDOG, { shell: true, detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  const piped = process.platform === 'linux' ? withNamedPipes(command) : withNodePipes(command);
  const { child } = piped;
  if (child.pid !== undefined) watchdog?.stdin.on('error', () => undefined).write(`${child.pid}\n`);

  let killed = false;
  const kill = (): void => {
    // Kill the process group only once, because the system may later give its id to another process.
    if (!killed) killGroup(child);
    killed = true;
    watchdog?.kill('SIGKILL');
    process.off('exit', kill);
  };
  process.on('exit', kill);
  // When the bot exits, any processes that it started are killed, because they would keep the pipes open.
  child.on('exit', kill);
  return { ...piped, kill };
}

/** Starts the command. `detached` gives it its own process group, so it can be killed with all its child processes. */
function start(command: string, stdio: 'pipe' | number[]): ChildProcess {
  const env = { PYTHONUNBUFFERED: '1', ...process.env };
  return spawn(command, { shell: true, detached: !windows, windowsHide: true, env, stdio });
}

function withNodePipes(command: string): Piped {
  const child = start(command, 'pipe');
  return { child, stdin: expected(child.stdin), stdout: expected(child.stdout), stderr: expected(child.stderr) };
}

/** Starts a bot with real pipes. Node's own pipes are sockets, which a bot on Linux can't open as /dev/stdin. */
function withNamedPipes(command: string): Piped {
  const makePipes = () => ({ stdin: makePipe(), stdout: makePipe(), stderr: makePipe() });
  const { stdin, stdout, stderr } = explainFileError(`Can't make a bot's pipes with mkfifo in ${tmpdir()}`, makePipes);
  const botEnds = [stdin.reader, stdout.writer, stderr.writer];
  const child = start(command, botEnds);
  for (const end of botEnds) closeSync(end);
  return {
    child,
    stdin: new Socket({ fd: stdin.writer, readable: false }),
    stdout: new Socket({ fd: stdout.reader, writable: false }),
    stderr: new Socket({ fd: stderr.reader, writable: false }),
  };
}

/** Opens both ends of a new named pipe. The pipe's file is then deleted, because an open pipe works without it. */
function makePipe(): { reader: number; writer: number } {
  const folder = mkdtempSync(join(tmpdir(), 'underhall-'));
  const path = join(folder, 'pipe');
  try {
    execFileSync('mkfifo', [path], { stdio: 'ignore' });
    return { reader: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writer: openSync(path, 'w') };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function killGroup({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  // The kill fails if every process in the group has already ended, which is fine.
  if (!windows) quietly(() => process.kill(-pid, 'SIGKILL'));
  else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
}

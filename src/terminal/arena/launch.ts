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

/** This shell script reads the number of a process group, waits for its own input to end, and then kills that group. */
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
  // If the arena gets SIGKILL, none of its code runs. But the watchdog's input ends, so the watchdog kills the bot.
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
  // When the bot exits, any processes that it started are killed, because they would keep the pipes open.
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

/** Node's pipes are really sockets, which a bot can't open as /dev/stdin on Linux. So these pipes are real ones. */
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

/** Opens both ends of a new pipe. An open pipe does not need its name, so nothing is left on the disk. */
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

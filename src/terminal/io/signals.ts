const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 };

/**
 * Makes signals such as Ctrl-C call `process.exit`, so that locks are freed and the terminal is restored. Only games
 * use this. A command that runs a long search would block the handler, and Ctrl-C would seem to do nothing.
 */
export function exitOnSignals(): void {
  for (const [signal, number] of Object.entries(SIGNALS)) process.on(signal, () => process.exit(128 + number));
}

/** Lets Ctrl-C ask a job to stop, so that it can still show what it has done. The exit status is then 130. */
export function stopOnInterrupt(): AbortSignal {
  const controller = new AbortController();
  process.on('SIGINT', () => {
    process.exitCode = 128 + SIGNALS.SIGINT;
    controller.abort();
  });
  return controller.signal;
}

/**
 * Suspends this process, and npm if npm started it. In raw mode the terminal does not do this on Ctrl-Z. `resume` runs
 * when the shell continues the process, or immediately if there is no shell.
 */
export function suspendJob(resume: () => void): void {
  if (process.platform !== 'win32') process.kill(0, 'SIGTSTP');
  setTimeout(resume, 50);
}

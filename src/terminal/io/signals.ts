const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 };

/**
 * Turns a signal into an exit, which runs the handlers that free locks and hand the terminal back. Only games do
 * this: in a long search the handler would not get to run, and Ctrl-C would seem dead.
 */
export function exitOnSignals(): void {
  for (const [signal, number] of Object.entries(SIGNALS)) process.on(signal, () => process.exit(128 + number));
}

/** Lets Ctrl-C ask a job to stop, so that it can still show what it has done. The exit status tells of the Ctrl-C. */
export function stopOnInterrupt(): AbortSignal {
  const controller = new AbortController();
  process.on('SIGINT', () => {
    process.exitCode = 128 + SIGNALS.SIGINT;
    controller.abort();
  });
  return controller.signal;
}

/**
 * Does for Ctrl-Z what raw mode keeps the terminal from doing: stops the whole job, npm included. `resume` runs once
 * the shell lets it go on, or at once where there is no shell to stop for.
 */
export function suspendJob(resume: () => void): void {
  if (process.platform !== 'win32') process.kill(0, 'SIGTSTP');
  setTimeout(resume, 50);
}

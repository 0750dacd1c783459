/** Runs a generator to its end and returns its result. The progress that it yields on the way is ignored. */
export function runToEnd<T>(job: Generator<unknown, T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

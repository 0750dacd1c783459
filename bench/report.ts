import { cpus } from 'node:os';

export { sum } from '../src/terminal/arena/statistics.js';

/** One line of the benchmark's table. */
export interface Figure {
  readonly work: string;
  readonly measured: string;
  readonly goal?: string;
  readonly baseline?: string;
}

export function timed<T>(work: () => T): { ms: number; result: T } {
  const began = performance.now();
  const result = work();
  return { ms: performance.now() - began, result };
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

export function time(ms: number): string {
  return ms >= 1000 ? `${(ms / 1000).toFixed(1)} s` : `${Number(ms.toPrecision(ms < 10 ? 2 : 3))} ms`;
}

export function spread(times: readonly number[]): string {
  return `median ${time(percentile(times, 0.5))}, 95% ${time(percentile(times, 0.95))}, slowest ${time(percentile(times, 1))}`;
}

export function printHeading(): void {
  console.log(`${cpus()[0]?.model.trim()}, ${cpus().length} cores, Node ${process.version}\n`);
  console.log('| Work | Measured | Goal | Baseline, same run |\n| --- | --- | --- | --- |');
}

export function print({ work, measured, goal = '', baseline = '' }: Figure): void {
  console.log(`| ${work} | ${measured} | ${goal} | ${baseline} |`);
}

export function peakMemory(): string {
  return `${Math.round(process.resourceUsage().maxRSS / 1024)} MB`;
}

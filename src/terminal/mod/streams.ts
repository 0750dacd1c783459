import { Console } from 'node:console';
import { Writable } from 'node:stream';

/** A mod's code gets these objects in place of the global `console` and `process`. */
export interface ModStreams {
  readonly console: Console;
  readonly process: NodeJS.Process;
}

/** Sends each line that a mod prints to `print`, so that none of it gets into results on standard output. */
export function streamsTo(print: (line: string) => void): ModStreams {
  const stream = new Writable({
    write(chunk, _, done) {
      for (const line of String(chunk).replace(/\n$/, '').split('\n')) print(line);
      done();
    },
  });
  return {
    console: new Console(stream),
    process: Object.create(process, { stdout: { value: stream }, stderr: { value: stream } }),
  };
}

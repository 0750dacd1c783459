import type { Machine } from '../../../workshop/sandbox/sandbox.js';

/** Fetches QuickJS from beside the page. It reads the file as bytes, so the type that a host gives it does not matter. */
export async function loadMachine(page: string): Promise<Machine> {
  const response = await fetch(new URL('workshop/quickjs.wasm', page));
  return { wasm: await WebAssembly.compile(await response.arrayBuffer()), now: () => performance.now() };
}

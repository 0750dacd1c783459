// A link carries all of a student's files, so a friend can play his game with no server. The code in a link is its
// version, a full stop, and the files as JSON, compressed with gzip and written in base64url. Links that were sent long
// ago must still open, so a change to this form needs a new version.

import * as v from 'valibot';
import { InputError } from '../../core/errors.js';
import type { Files } from '../files.js';

const VERSION = 1;

export const LINK_LIMITS = { characters: 60_000, bytes: 500_000, files: 100 } as const;

const TOO_LARGE = `A link holds at most ${LINK_LIMITS.files} files with ${LINK_LIMITS.bytes / 1000} KB of code, packed into ${LINK_LIMITS.characters.toLocaleString('en')} characters. This game is larger.`;
const DAMAGED = 'This link is damaged. Perhaps its end was cut off. Ask for the whole link again.';

/** Returns the code that a link to these files carries. Throws `InputError` if the files are too large. */
export async function packLink(files: Files): Promise<string> {
  const json = new Blob([JSON.stringify(files)]);
  if (json.size > LINK_LIMITS.bytes || Object.keys(files).length > LINK_LIMITS.files) throw new InputError(TOO_LARGE);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  const code = `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  if (code.length > LINK_LIMITS.characters) throw new InputError(TOO_LARGE);
  return code;
}

/** Reads the files from a link's code. They come from a stranger, so run them only in the sandbox. Throws `InputError`. */
export async function unpackLink(code: string): Promise<Files> {
  if (code.length > LINK_LIMITS.characters) throw new InputError(TOO_LARGE);
  const [, version, base64 = ''] = /^([1-9]\d*)\.(.*)$/.exec(code) ?? [];
  if (Number(version) > VERSION)
    throw new InputError('This link was made by a newer Underhall. Reload, and try again.');
  let files: Files;
  try {
    const packed = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (each) =>
      each.charCodeAt(0),
    );
    files = v.parse(v.record(v.string(), v.string()), JSON.parse(await unpacked(packed)));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DAMAGED);
  }
  if (Object.keys(files).length > LINK_LIMITS.files) throw new InputError(TOO_LARGE);
  return files;
}

/** A short link could unpack into a huge text, so the bytes are counted as they arrive. */
function unpacked(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  let size = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > LINK_LIMITS.bytes) output.terminate();
      else output.enqueue(chunk);
    },
  });
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(counter);
  return new Response(stream).text().then((text) => {
    if (size > LINK_LIMITS.bytes) throw new InputError(TOO_LARGE);
    return text;
  });
}

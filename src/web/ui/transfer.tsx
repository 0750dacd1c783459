import { InputError, inFile } from '../../core/errors.js';
import { checkFileSize } from '../../core/storage/decode.js';
import { showDialog } from './dialog.js';
import { notify } from './notices.js';
import { addressOf } from './router.js';

export function download(name: string, text: string): void {
  const link = Object.assign(document.createElement('a'), {
    download: name,
    href: URL.createObjectURL(new Blob([text])),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Throws `InputError`. The size is checked before anything is read. */
export async function readUpload(file: File, limit: number): Promise<Uint8Array> {
  inFile(file.name, () => checkFileSize(file.size, limit));
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new InputError(`${file.name}: it can't be read. It may be a folder, or have been moved.`);
  }
}

/** Where the clipboard is out of reach, the text is shown for copying by hand. */
export async function copyText(what: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} copied.`, { brief: true });
  } catch {
    showDialog(
      what,
      <label class="field">
        Copy this
        <textarea readOnly rows={4} value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>,
    );
  }
}

export function copyLink(hash: string): Promise<void> {
  return copyText('Link', addressOf(hash));
}

/** The problems of a piece of bad input. Any other error is a bug, and is thrown on. */
export function problemsOf(error: unknown): readonly string[] {
  if (error instanceof InputError) return error.problems;
  throw error;
}

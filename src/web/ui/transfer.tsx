import { InputError, inFile } from '../../core/errors.js';
import { checkFileSize } from '../../core/storage/decode.js';
import { showDialog } from './dialog.js';
import { Field } from './field.js';
import { notify } from './notices.js';
import { addressOf } from './router.js';

export function download(name: string, contents: string | Uint8Array): void {
  const link = Object.assign(document.createElement('a'), {
    download: name,
    href: URL.createObjectURL(new Blob([contents as BlobPart])),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Throws `InputError` if the file can't be read, or has more bytes than `limit`. */
export async function readUpload(file: File, limit: number): Promise<Uint8Array> {
  inFile(file.name, () => checkFileSize(file.size, limit));
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new InputError(`${file.name}: it can't be read. It may be a folder, or have been moved.`);
  }
}

/** Copies text to the clipboard. If the browser forbids that, a dialog shows the text for the player to copy. */
export async function copyText(what: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} copied.`, { brief: true });
  } catch {
    showDialog(
      what,
      <Field label="Copy this">
        <textarea readOnly rows={4} value={text} onFocus={(event) => event.currentTarget.select()} />
      </Field>,
    );
  }
}

export function copyLink(hash: string): Promise<void> {
  return copyText('Link', addressOf(hash));
}

/** Returns the problems that an `InputError` lists. Any other error is a bug, so it is thrown again. */
export function problemsOf(error: unknown): readonly string[] {
  if (error instanceof InputError) return error.problems;
  throw error;
}

export function notifyProblems(error: unknown): undefined {
  notify(problemsOf(error).join(' '), { thisScreen: true });
}

import { useLayoutEffect } from 'preact/hooks';
import { go, hashOf } from './router.js';

/** If the page on screen can't open a dropped file, the app goes to the page that is named here for that kind. */
const PAGES = { boards: 'caves/levels', csv: 'knights' } as const;

type FileKind = keyof typeof PAGES;
type OnDrop = (files: readonly File[]) => void;

const openers = new Map<FileKind, OnDrop>();
/** Files wait here while their page is loading. */
const waiting = new Map<FileKind, readonly File[]>();

// Without this, the browser would show a dropped file in the app's place.
for (const type of ['dragover', 'drop'] as const)
  addEventListener(type, (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());

/** Lets a page open the dropped files of one kind for as long as it is on screen. */
export function useFileDrop(kind: FileKind, onDrop: OnDrop): void {
  useLayoutEffect(() => {
    const files = waiting.get(kind);
    waiting.delete(kind);
    openers.set(kind, onDrop);
    if (files) onDrop(files);
    return () => void openers.delete(kind);
  }, []);
}

export function pageOpens(kind: FileKind): boolean {
  return openers.has(kind);
}

/** Gives the files to the page on screen, or else goes to the page that opens them. */
export function handToPage(kind: FileKind, files: readonly File[]): void {
  const open = openers.get(kind);
  if (open) open(files);
  else {
    waiting.set(kind, files);
    go(hashOf(PAGES[kind]));
  }
}

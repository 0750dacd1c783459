import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, MatchDecorator } from '@codemirror/view';

const indented = new MatchDecorator({
  regexp: /^ *\S/g,
  decorate: (add, from, to) =>
    add(from, from, Decoration.line({ attributes: { style: `--hang: ${to - from + 2}ch` } })),
});

/** A long line wraps, and its later rows are indented a little more than its first. `theme.ts` reads `--hang`. */
export const hangingLines: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.of((view) => indented.createDeco(view)),
];

// Tab indents, but only after the student has typed or clicked in the editor. So somebody who moves through the page
// with Tab passes through the editor too. After Escape, Tab moves the focus again.
import { indentLess, indentMore } from '@codemirror/commands';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';

const inUse = new WeakSet<EditorView>();
const EDITING_KEY = /^(?:.|Enter|Backspace|Delete|Home|End|Arrow\w+)$/u;

export const tabKey: Extension = [
  EditorView.domEventObservers({
    mousedown: (_, view) => void inUse.add(view),
    keydown: ({ key }, view) => {
      if (key === 'Escape') inUse.delete(view);
      else if (EDITING_KEY.test(key)) inUse.add(view);
    },
    // The editor is still the active element while the student looks at another window.
    blur: (_, view) => document.activeElement !== view.contentDOM && inUse.delete(view),
  }),
  keymap.of([
    {
      key: 'Tab',
      run: (view) => inUse.has(view) && indentMore(view),
      shift: (view) => inUse.has(view) && indentLess(view),
    },
  ]),
];

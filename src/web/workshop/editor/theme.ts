import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

const tint = (colour: string, percent: number): string => `color-mix(in srgb, ${colour} ${percent}%, transparent)`;

/** CodeMirror names its own classes, so their styles are here and not in a CSS module. Every colour follows the theme. */
export const theme: Extension = EditorView.theme({
  '&': { fontSize: 'var(--code-size)' },
  // With `contain`, a key press makes the browser lay out only the editor, and not the game beside it.
  '&.cm-editor': { width: '100%', height: '100%', contain: 'size layout' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--code)', lineHeight: '1.5', fontVariantLigatures: 'none' },
  '.cm-content': { padding: '8px 0 3rem', caretColor: 'var(--accent)', outline: 'none' },
  '.cm-line': { padding: '0 8px 0 calc(6px + var(--hang, 0ch))', textIndent: 'calc(-1 * var(--hang, 0ch))' },
  '.cm-line ::selection, .cm-line::selection': { background: tint('var(--amber)', 35) },
  '.cm-gutters': { border: 'none', background: 'none', color: 'var(--quiet)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.6em' },
  '.cm-activeLine, .cm-activeLineGutter': { background: tint('var(--amber)', 9) },
  '&.cm-focused .cm-matchingBracket': { background: tint('var(--amber)', 30) },
  '.cm-lintRange-error': {
    backgroundImage: 'none',
    textDecoration: 'underline wavy var(--bad) 1.5px',
    textDecorationSkipInk: 'none',
    textUnderlineOffset: '3px',
  },
  '.cm-lintRange-hint': { backgroundImage: 'none', textDecoration: 'underline dotted var(--magic) 2px' },
  '.cm-completionDetail': { fontSize: '0.85em' },
  '.cm-tooltip, .cm-panels': { border: '1px solid var(--trim)', background: 'var(--raised)', color: 'var(--text)' },
  '.cm-tooltip': { maxWidth: 'min(34rem, 92vw)', borderRadius: '6px', boxShadow: '0 4px 10px var(--shadow)' },
  '.cm-diagnostic': { padding: '6px 10px' },
  '.cm-diagnostic-error': { borderLeftColor: 'var(--bad)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--code)', maxHeight: '14em' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '3px 10px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--amber)', color: 'var(--on-amber)' },
  '.cm-completionMatchedText': { fontWeight: '700', textDecoration: 'none' },
});

// The editor is CodeMirror. It has one view, and a state for each file. A state holds the file's text, its cursor and
// its undo history, so those are still there when the student comes back to a tab.
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { lintKeymap } from '@codemirror/lint';
import { EditorState, type Extension, type StateEffect, Transaction } from '@codemirror/state';
import { activateHover, EditorView, highlightActiveLine, keymap, lineNumbers, tooltips } from '@codemirror/view';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { stubIn } from '../../../workshop/stub.js';
import type { Work } from '../work/work.js';
import type { WorkerThread } from '../worker/thread.js';
import { writeBookmark } from './bookmark.js';
import styles from './editor.module.css';
import { hangingLines } from './hanging.js';
import { highlighter } from './highlight.js';
import { typeScriptHelp } from './language.js';
import { tabKey } from './tab-key.js';
import { theme } from './theme.js';

/** Does for the keyboard what resting the pointer on a name does. */
function explainAtCursor(view: EditorView): boolean {
  activateHover(view, view.state.selection.main.head, 1);
  return true;
}

const EDITING: Extension = [
  typescriptLanguage,
  syntaxHighlighting(highlighter),
  lineNumbers(),
  highlightActiveLine(),
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  EditorView.cursorScrollMargin.of({ x: 5, y: 48 }),
  hangingLines,
  theme,
  // Tab takes a suggestion if a list is open. Otherwise `tabKey` decides what it does.
  keymap.of([
    { key: 'Tab', run: acceptCompletion },
    { key: 'F2', run: explainAtCursor },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    ...lintKeymap,
  ]),
  tabKey,
  // The page opens a dropped file. Without this, CodeMirror would also paste the file's text.
  EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
];

const TAB_NOTE = 'editor-tab-note';

/** This names the open file. A new object with a line moves the cursor and the focus to that line. */
export interface Opened {
  readonly file: string;
  readonly line?: number;
  /** A bookmark moves the cursor, but leaves the focus where it is. */
  readonly isBookmark?: boolean;
}

export function Editor({ work, thread, opened }: { work: Work; thread: WorkerThread; opened: Opened }): JSX.Element {
  const { file, line } = opened;
  const box = useRef<HTMLDivElement>(null);
  const view = useMemo(() => new EditorView(), []);
  const tabs = useMemo(() => new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>(), []);

  useLayoutEffect(() => {
    box.current?.prepend(view.dom);
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const known = tabs.get(file);
    view.setState(known?.state ?? newState(work, thread, file, box.current ?? undefined));
    view.dispatch({ effects: known?.scroll ?? EditorView.scrollIntoView(0), userEvent: 'open' });
    const unsubscribe = work.files.subscribe((files) => showText(view, files[file]));
    return () => {
      unsubscribe();
      tabs.set(file, { state: view.state, scroll: view.scrollSnapshot() });
    };
  }, [file]);

  useLayoutEffect(() => {
    if (!line) return;
    const { from, text } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    // A stub is selected, so that typing replaces it.
    const stub = stubIn(text, work.assignment.starter[file]) ?? '';
    const anchor = from + (stub ? text.indexOf(stub) : text.length - text.trimStart().length);
    view.dispatch({
      selection: { anchor, head: anchor + stub.length },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    if (!opened.isBookmark) view.focus();
  }, [opened]);

  return (
    <div ref={box} class={styles.editor} role="tabpanel" aria-label={file}>
      <p id={TAB_NOTE} class={styles.note}>
        Tab indents as you type. To leave, press Esc and then Tab.
      </p>
    </div>
  );
}

/** Tooltips go in `parent`, outside the editor's own element, so that they can reach beyond the pane. */
function newState(work: Work, thread: WorkerThread, file: string, parent?: HTMLElement): EditorState {
  const keep = EditorView.updateListener.of(({ state, transactions }) => {
    if (transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote)))
      work.edit(file, state.doc.toString());
    if (!work.visit && transactions.some((each) => each.selection || each.isUserEvent('open')))
      writeBookmark(work.assignment, { file, line: state.doc.lineAt(state.selection.main.head).number });
  });
  const label = EditorView.contentAttributes.of({
    'aria-label': `The code of ${file}`,
    'aria-describedby': TAB_NOTE,
    tabindex: '0',
  });
  const help = typeScriptHelp(thread, () => work.files.peek(), file);
  return EditorState.create({
    doc: work.files.peek()[file],
    extensions: [EDITING, keep, label, help, tooltips({ parent })],
  });
}

/** Shows a text that has changed outside the editor, as in another tab of the browser. Undo can take the change back. */
function showText(view: EditorView, text: string | undefined): void {
  const { doc, selection } = view.state;
  const insert = view.state.toText(text ?? '');
  if (text === undefined || insert.eq(doc)) return;
  view.dispatch({
    changes: { from: 0, to: doc.length, insert },
    selection: { anchor: Math.min(selection.main.head, insert.length) },
    annotations: Transaction.remote.of(true),
    userEvent: 'replace',
  });
}

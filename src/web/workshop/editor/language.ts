// These extensions ask TypeScript, in the worker, about the file that is being edited.
import {
  autocompletion,
  type CompletionSource,
  insertCompletionText,
  type Completion as Option,
} from '@codemirror/autocomplete';
import { linter } from '@codemirror/lint';
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import type { Files } from '../../../workshop/files.js';
import type { Completion } from '../../../workshop/types/index.js';
import { PAUSE_MS } from '../checks/live-checks.js';
import type { WorkerThread } from '../worker/thread.js';
import styles from './editor.module.css';
import { colouredCode } from './highlight.js';

/** Shows a declaration and its doc comment. The comment may be anybody's text, so it is never read as HTML. */
function explanation(signature: string, documentation: string): HTMLElement {
  const box = Object.assign(document.createElement('div'), { className: styles.explanation });
  const words = document.createElement('p');
  // The parts between backticks are code.
  for (const [index, part] of documentation.split('`').entries()) words.append(index % 2 ? colouredCode(part) : part);
  box.append(colouredCode(signature), words);
  return box;
}

/** The student's own names come first. A name from another file brings its import with it. */
function optionOf({ label, kind, isOwn, importLine }: Completion): Option {
  const option: Option = { label, detail: kind, boost: isOwn ? 50 : kind === 'keyword' ? 0 : -50 };
  if (!importLine) return option;
  return {
    ...option,
    detail: `${kind}, adds an import`,
    apply: (view, _, from, to) =>
      view.dispatch(insertCompletionText(view.state, label, from, to), {
        changes: { from: 0, insert: `${importLine}\n` },
      }),
  };
}

export function typeScriptHelp(thread: WorkerThread, allFiles: () => Files, file: string): Extension {
  const filesOf = ({ doc }: EditorState): Files => ({ ...allFiles(), [file]: doc.toString() });

  const errors = linter(
    async ({ state }) => {
      const found = await thread.ask((tools) => tools.diagnostics(filesOf(state), file));
      return (found ?? []).map(({ from, to, text, kind }) => ({
        from,
        to,
        message: kind === 'advice' ? `Advice: ${text}` : text,
        severity: ({ problem: 'error', slip: 'warning', advice: 'hint' } as const)[kind],
      }));
    },
    // A file's errors may have changed while another file was open. Opening a tab sends this event.
    { delay: PAUSE_MS, needsRefresh: ({ transactions }) => transactions.some((each) => each.isUserEvent('open')) },
  );

  const complete: CompletionSource = async (context) => {
    const { state, pos, explicit } = context;
    const word = context.matchBefore(/#?[\w$]*/);
    if (!word || !(word.text || explicit || context.matchBefore(/\./))) return null;
    const found = await thread.ask((tools) => tools.completions(filesOf(state), file, pos));
    return found ? { from: word.from, options: found.map(optionOf), validFor: /^#?[\w$]*$/ } : null;
  };

  const hover = hoverTooltip(async ({ state }, position) => {
    const found = await thread.ask((tools) => tools.hover(filesOf(state), file, position));
    if (!found) return null;
    return { pos: found.from, end: found.to, create: () => ({ dom: explanation(found.signature, found.doc) }) };
  });

  return [errors, autocompletion({ override: [complete], icons: false }), hover];
}

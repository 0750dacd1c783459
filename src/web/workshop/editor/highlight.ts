import { typescriptLanguage } from '@codemirror/lang-javascript';
import { type Highlighter, highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import styles from './highlight.module.css';

/** The editor and the specification give code the same colours. */
export const highlighter: Highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.self], class: `${styles.keyword}` },
  { tag: [tags.string, tags.regexp], class: `${styles.text}` },
  { tag: [tags.number, tags.bool, tags.null], class: `${styles.value}` },
  { tag: [tags.typeName, tags.className], class: `${styles.type}` },
  { tag: [tags.function(tags.propertyName), tags.definition(tags.propertyName)], class: `${styles.member}` },
  { tag: tags.comment, class: `${styles.comment}` },
]);

/** Returns a `<code>` element that shows some TypeScript in colour, with a child for each line. The code is never read as HTML. */
export function colouredCode(code: string): HTMLElement {
  const element = document.createElement('code');
  const span = (fields: object): HTMLElement => Object.assign(document.createElement('span'), fields);
  let line = element.appendChild(span({}));
  const put = (textContent: string, className: string): void => line.append(span({ textContent, className }));
  highlightCode(code, typescriptLanguage.parser.parse(code), highlighter, put, () => {
    line.append('\n');
    line = element.appendChild(span({}));
  });
  // If a line wraps, a style sheet can indent its later rows by `--hang`.
  for (const each of element.children)
    if (each instanceof HTMLElement) each.style.setProperty('--hang', `${each.textContent.search(/\S|$/) + 3}ch`);
  return element;
}

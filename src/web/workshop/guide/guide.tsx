// This folder shows the specification: one step at a time, a row of buttons for the steps, and the class diagram.
import { clsx } from 'clsx';
import { Marked } from 'marked';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Specification } from '../../../workshop/specification.js';
import { Icon } from '../../art/icon.js';
import { Button, IconButton } from '../../ui/buttons.js';
import { showDialog } from '../../ui/dialog.js';
import { More } from '../../ui/more.js';
import { colouredCode } from '../editor/highlight.js';
import styles from './guide.module.css';

const markdown = new Marked({
  renderer: {
    code: ({ text, lang }) => lang === 'ts' && `<pre data-example>${colouredCode(text).outerHTML}</pre>`,
  },
  // Any other block is a picture made of letters. It scrolls, so the keyboard must be able to reach it.
  hooks: { postprocess: (html) => html.replaceAll('<pre>', '<pre tabindex="0">') },
});

/** Use this only for a specification, which is part of the app. Never pass it a student's text. */
function Prose({ text }: { text: string }): JSX.Element {
  const html = useMemo(() => markdown.parse(text, { async: false }), [text]);
  return <div class={styles.prose} dangerouslySetInnerHTML={{ __html: html }} />;
}

/** The introduction has a class diagram made of letters. The page draws its own diagram in that place. */
const TEXT_DIAGRAM = /(?<=^## The classes\n\n)```.*?^```/ms;

interface GuideProps {
  specification: Specification;
  /** The introduction is step 0. */
  step: number;
  diagram: ComponentChildren;
  /** Each time that this number grows, the step's next hint opens. */
  hintsAsked: number;
  onStep(step: number): void;
  /** If this is given, a button offers to put the step's example into the editor. */
  onExample?(code: string): void;
}

export function Guide({ specification, step, diagram, hintsAsked, onStep, onExample }: GuideProps): JSX.Element {
  const { title, introduction, steps } = specification;
  const shown = steps[step - 1];
  const next = steps[step];
  const example = /^```ts\n(.*?)^```/ms.exec(shown?.body ?? '')?.[1];
  const [text = '', afterDiagram] = shown ? [shown.body] : introduction.split(TEXT_DIAGRAM);
  const body = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const previous = useRef(step);
  useLayoutEffect(() => {
    body.current?.scrollTo(0, 0);
    // A screen reader begins to read at the new step's title.
    if (previous.current !== step) heading.current?.focus();
    previous.current = step;
  }, [step]);
  const hintsGiven = useRef(hintsAsked);
  useLayoutEffect(() => {
    if (hintsGiven.current === hintsAsked) return;
    hintsGiven.current = hintsAsked;
    const hints = [...(body.current?.querySelectorAll('details') ?? [])];
    const hint = hints.find(({ open }) => !open) ?? hints.at(-1);
    if (!hint) return;
    hint.open = true;
    hint.querySelector('summary')?.focus();
    hint.scrollIntoView({ block: 'nearest' });
  }, [hintsAsked]);
  return (
    <>
      <header class={styles.heading}>
        <p class="quiet">{shown ? `Step ${step} of ${steps.length}` : 'Start here'}</p>
        <h2 ref={heading} tabIndex={-1}>
          {shown?.title.replaceAll('`', '') ?? title}
        </h2>
        {shown && (
          <IconButton
            icon="maximize"
            label="Read this step in a wider view"
            class={styles.wider}
            onClick={() => showDialog(`Step ${step}`, <Prose text={text} />)}
          />
        )}
      </header>
      <div class={styles.window}>
        <div ref={body} class={clsx('scrolling', styles.body)} tabIndex={0}>
          {onExample && example && (
            <Button class={clsx('primary', styles.example)} icon="pencil" onClick={() => onExample(example)}>
              Try this step’s example
            </Button>
          )}
          <Prose text={text} />
          {afterDiagram && (
            <>
              {diagram}
              <Prose text={afterDiagram} />
            </>
          )}
          {shown?.hints.map((hint, index) => (
            <details key={`${step} ${index}`} class={styles.hint}>
              <summary>
                <Icon name="lightbulb" /> Hint {index + 1} of {shown.hints.length}
              </summary>
              <Prose text={hint} />
            </details>
          ))}
          {shown && next && (
            <Button class={styles.next} onClick={() => onStep(step + 1)}>
              Step {next.number} <Icon name="arrow-right" />
            </Button>
          )}
        </div>
        <More box={body} side="down">
          {shown?.hints.length ? 'Read on, to the task and its hints' : 'Read on'}
        </More>
      </div>
      {!shown && (
        <Button class={clsx('primary', styles.begin)} onClick={() => onStep(1)}>
          Begin step 1 <Icon name="arrow-right" />
        </Button>
      )}
    </>
  );
}

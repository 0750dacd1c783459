import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Cause, distinct, KEPT } from '../../storage/history.js';
import { Button } from '../../ui/buttons.js';
import { showDialog } from '../../ui/dialog.js';
import { Field } from '../../ui/field.js';
import styles from './earlier-versions.module.css';
import { replaceWork } from './replace.js';
import type { Work } from './work.js';

const ENDINGS: Readonly<Record<Cause, string>> = {
  typing: 'as you typed',
  deleting: 'before a large deletion',
  import: 'before an import',
  open: 'before you opened a file',
  restore: 'before a restore',
  remove: 'before you removed it',
  restart: 'before you started again',
};

const TIME = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;

interface Offer {
  readonly id: string;
  readonly label: string;
  readonly text: string;
}

export function showEarlierVersions(work: Work, file?: string): void {
  showDialog('Earlier versions', <EarlierVersions work={work} first={file} />);
}

/** Lists the texts that a file has had, with the latest first. The present text is left out. */
function offersFor(work: Work, file: string): Offer[] {
  const versions = work.histories.value.find((history) => history.file === file)?.versions ?? [];
  const offers = distinct(versions, ({ text }) => text).flatMap(({ id, time, text, replacedBy }) => {
    const ending = replacedBy ? ENDINGS[replacedBy] : 'from another tab or a backup';
    return text ? [{ id, text, label: `${new Date(time).toLocaleString(undefined, TIME)}, ${ending}` }] : [];
  });
  const starter = work.assignment.starter[file];
  if (starter) offers.push({ id: 'starter', label: 'The starter', text: starter });
  return offers.filter(({ text }) => text !== work.own.value[file]);
}

function EarlierVersions({ work, first }: { work: Work; first: string | undefined }): JSX.Element {
  const own = work.own.value;
  const written = work.histories.value.toSorted((a, b) => (b.versions[0]?.time ?? 0) - (a.versions[0]?.time ?? 0));
  const names = [...new Set([...work.assignment.files, ...Object.keys(own), ...written.map(({ file }) => file)])];
  const [file, setFile] = useState(names.find((name) => name === first) ?? written[0]?.file ?? names[0] ?? '');
  const [chosen, choose] = useState<string>();
  const offers = offersFor(work, file);
  const offer = offers.find(({ id }) => id === chosen) ?? offers[0];
  const restore = (text: string): void => replaceWork(work, { ...own, [file]: text }, 'restore', `Restored ${file}.`);
  return (
    <>
      <RestoreAll work={work} chosen={offer?.id} />
      <div class={styles.choices}>
        <Field label="File">
          <select value={file} onChange={(event) => setFile(event.currentTarget.value)}>
            {names.map((name) => (
              <option key={name} value={name}>
                {own[name] === undefined ? `${name} (removed)` : name}
              </option>
            ))}
          </select>
        </Field>
        {offer && (
          <Field label="Version">
            <select value={offer.id} onChange={(event) => choose(event.currentTarget.value)}>
              {offers.map(({ id, label }) => (
                <option key={id} value={id}>
                  {label}
                </option>
              ))}
            </select>
          </Field>
        )}
      </div>
      {offer ? (
        <Preview text={offer.text} present={own[file] ?? ''} onRestore={() => restore(offer.text)} />
      ) : (
        <p>{file} has no earlier version yet.</p>
      )}
      <p class="quiet">
        A restore keeps your present text here too. Each file keeps its last {KEPT.typing} versions as you typed, one
        from each of your last {KEPT.hours} hours of work, {KEPT.deleting} from before large deletions, and{' '}
        {KEPT.others} that anything else replaced.
      </p>
    </>
  );
}

/** Offers all the files that were replaced together with the chosen version, or else the latest such files. */
function RestoreAll({ work, chosen }: { work: Work; chosen: string | undefined }): JSX.Element | null {
  const moments = work.histories.value
    .flatMap(({ versions }) => versions)
    .flatMap(({ id, replacedBy: cause, replacedAt: time }) => (cause && time ? { id, cause, time } : []))
    .filter(({ time }) => Object.keys(work.replacedAt(time)).length > 1)
    .toSorted((a, b) => b.time - a.time);
  const moment = moments.find(({ id }) => id === chosen) ?? moments[0];
  if (!moment) return null;
  const files = work.replacedAt(moment.time);
  const all = `all ${Object.keys(files).length} files`;
  const restore = (): void => replaceWork(work, { ...work.own.peek(), ...files }, 'restore', `Restored ${all}.`);
  return (
    <div class="row">
      <Button icon="undo-2" aria-describedby="restore-all" onClick={restore}>
        Restore {all}
      </Button>
      <p class="quiet" id="restore-all">
        from {new Date(moment.time).toLocaleString(undefined, TIME)}, {ENDINGS[moment.cause]}
      </p>
    </div>
  );
}

/** Shows a text, marks the lines that the present text lacks, and scrolls to the first of them. */
function Preview({ text, present, onRestore }: { text: string; present: string; onRestore(): void }): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const [lines, known] = [text.split('\n'), new Set(['', ...present.split('\n')])];
  const anyMarked = lines.some((line) => !known.has(line));
  useLayoutEffect(() => {
    const top = box.current?.querySelector('mark')?.offsetTop ?? 0;
    box.current?.scrollTo(0, top - box.current.clientHeight / 3);
  }, [text]);
  return (
    <>
      <section class={styles.preview} aria-label="Preview" tabIndex={0} ref={box}>
        <pre>
          {lines.map((line, index) => (known.has(line) ? `${line}\n` : <mark key={index}>{`${line}\n`}</mark>))}
        </pre>
      </section>
      <div class="row">
        <Button class="primary" icon="undo-2" onClick={onRestore}>
          Restore this version
        </Button>
        <p class="quiet" role="status">
          {anyMarked ? 'The marked lines are not in your file now.' : 'Your file still has all these lines.'}
        </p>
      </div>
    </>
  );
}

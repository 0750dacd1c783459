import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, IconButton } from '../../ui/buttons.js';
import { closeDialog, showDialog } from '../../ui/dialog.js';
import { Problems } from '../../ui/fault.js';
import { TextField } from '../../ui/fields.js';
import { More } from '../../ui/more.js';
import { notify } from '../../ui/notices.js';
import { problemsOf } from '../../ui/transfer.js';
import type { Standing } from '../checks/finding.js';
import { Mark } from '../checks/mark.js';
import type { Work } from '../work/work.js';
import { keepCentred } from './centred.js';
import styles from './tabs.module.css';

interface TabsProps {
  work: Work;
  names: readonly string[];
  file: string;
  /** This has the standing of each of `names`. */
  standings: readonly Standing[];
  onOpen(file: string): void;
}

/** Lists the assignment's files in order, and then the student's own. Typing does not draw the caller again. */
export function useFileNames(work: Work): string[] {
  const names = useComputed(() =>
    [...new Set([...work.assignment.files, ...Object.keys(work.files.value)])].join('\n'),
  );
  return names.value.split('\n');
}

export function FileTabs({ work, names, file, standings, onOpen }: TabsProps): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  // A new mark or a narrower pane could push the open tab out of view.
  useLayoutEffect(() => {
    const tabs = list.current;
    const tab = tabs?.querySelector<HTMLElement>('[aria-selected=true]');
    if (!tabs || !tab) return;
    if (tabs.contains(document.activeElement)) tab.focus();
    return keepCentred(tab);
  }, [file, standings.join()]);

  const press = (event: KeyboardEvent): void => {
    const at = names.indexOf(file);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % names.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    onOpen(names.at(to) ?? file);
  };
  const remove = (): void => {
    work.remove(file);
    notify(`${file} was removed. Its text is under Earlier versions.`, { brief: true });
  };
  return (
    <div class={styles.bar}>
      <div class={styles.window}>
        <div ref={list} class={styles.tabs} role="tablist" aria-label="Files" onKeyDown={press}>
          {names.map((name, index) => {
            const standing = standings[index] ?? 'unwritten';
            return (
              <button
                key={name}
                type="button"
                role="tab"
                aria-selected={name === file}
                tabIndex={name === file ? 0 : -1}
                onClick={() => onOpen(name)}
              >
                {name}
                {standing !== 'unwritten' && <Mark standing={standing} />}
              </button>
            );
          })}
        </div>
        <More box={list} side="left" />
        <More box={list} side="right" />
      </div>
      {!(file in work.assignment.starter) && <IconButton icon="trash" label={`Remove ${file}`} onClick={remove} />}
      <IconButton
        icon="plus"
        label="Add a file"
        onClick={() => showDialog('Add a file', <NewFile work={work} onOpen={onOpen} />)}
      />
    </div>
  );
}

function NewFile({ work, onOpen }: Pick<TabsProps, 'work' | 'onOpen'>): JSX.Element {
  const [name, setName] = useState('');
  const [problems, setProblems] = useState<readonly string[]>([]);
  const add = (): void => {
    const file = `${name.trim().replace(/\.ts$/, '')}.ts`;
    try {
      work.add(file);
      onOpen(file);
      closeDialog();
    } catch (error) {
      setProblems(problemsOf(error));
    }
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    add();
  };
  return (
    <form class="stack" onSubmit={submit}>
      <TextField label="Name" placeholder="helpers.ts" value={name} onChange={setName} />
      <p class="quiet">Your other files can import what this file exports. It is handed in with them.</p>
      <Problems problems={problems} />
      <Button class="primary" onClick={add}>
        Add
      </Button>
    </form>
  );
}

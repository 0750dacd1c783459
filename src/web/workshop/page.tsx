import { useComputed } from '@preact/signals';
import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Assignment } from '../../workshop/assignment.js';
import { scoreOf } from '../../workshop/checker/report.js';
import { hasExtra } from '../../workshop/extra.js';
import { TopBar } from '../shell/top-bar.js';
import { showDialog } from '../ui/dialog.js';
import { useLoaded } from '../ui/hooks.js';
import type { MenuItem } from '../ui/lists.js';
import { readLocal, writeLocal } from '../ui/local.js';
import { focusOnArrival } from '../ui/play-area.js';
import { hashOf } from '../ui/router.js';
import { playSound } from '../ui/sound.js';
import { excuseUnbegun, type Finding, standingOf } from './checks/finding.js';
import { LiveChecks } from './checks/live-checks.js';
import { ChecksPane } from './checks/pane.js';
import { readBookmark } from './editor/bookmark.js';
import { Editor, type Opened } from './editor/editor.js';
import { EditorKeys } from './editor/keys.js';
import { FileTabs, useFileNames } from './editor/tabs.js';
import { Diagram, Uses } from './guide/diagram.js';
import { Guide } from './guide/guide.js';
import { Scores } from './guide/scores.js';
import { Trail } from './guide/trail.js';
import styles from './page.module.css';
import type { Playing } from './play/pane.js';
import { WorkMenu } from './work/menu.js';
import { replaceWork } from './work/replace.js';
import { VisitBanner } from './work/visit-banner.js';
import type { Work } from './work/work.js';

const BACK = { label: 'All assignments', hash: hashOf('workshop') };
const MENU: readonly MenuItem[] = [
  {
    icon: 'circle-question-mark',
    label: 'The editor’s keys',
    act: () => showDialog('The editor’s keys', <EditorKeys />),
  },
];

/** Shows the specification, the editor, the checks and the game. It remembers which step and which file are open. */
export function AssignmentPage({ work }: { work: Work }): JSX.Element {
  const { assignment } = work;
  const checks = useMemo(() => new LiveChecks(assignment, work), []);
  const { specification, thread } = checks;
  const { steps } = specification;
  const names = useFileNames(work);
  const visitor = useComputed(() => work.visit?.from).value;
  const switches = work.switches.value;
  const fileOf = (step: number): string | undefined => steps[step - 1]?.files.find((file) => names.includes(file));

  const stepKey = `underhall/workshop-step/${assignment.name}`;
  // A visit begins at the scores, and the student's own step waits for his return.
  const firstStep = (): number => (visitor ? 0 : (steps[Number(readLocal(stepKey)) - 1]?.number ?? 0));
  const [step, setStep] = useState(firstStep);
  useLayoutEffect(() => setStep(firstStep()), [switches]);
  // A visitor who comes from a shared game wants to see its inventions first.
  const [wanted, open] = useState<Opened>(() =>
    visitor
      ? { file: (hasExtra(assignment, work.files.peek()) && assignment.extra) || '' }
      : { ...readBookmark(assignment), isBookmark: true },
  );
  // The wanted file may have been removed.
  const opened = names.includes(wanted.file) ? wanted : { file: fileOf(step) ?? names[0] ?? '' };
  const goToStep = (number: number): void => {
    setStep(number);
    if (!visitor) writeLocal(stepKey, String(number));
    open({ file: fileOf(number) ?? opened.file });
  };
  const [hintsAsked, setHintsAsked] = useState(0);
  const askHint = (number: number): void => {
    if (number !== step) goToStep(number);
    setHintsAsked(hintsAsked + 1);
  };

  const [typedIn, setTypedIn] = useState(step);
  useLayoutEffect(() => {
    const before = work.files.peek();
    return work.files.subscribe((files) => files !== before && setTypedIn(step));
  }, [step]);
  const found = checks.findings.value;
  const findings = useMemo(() => (visitor ? found : excuseUnbegun(found, steps, typedIn)), [found, visitor, typedIn]);

  // This runs after the editor has been drawn, so the type checker arrives behind it.
  useEffect(() => checks.start(), []);
  useFanfare(findings);
  const isLoading = findings.length === 0;
  const outline = useLoaded(() => (isLoading ? undefined : thread.ask((tools) => tools.outline())), [isLoading]);
  const [playing, setPlaying] = useState<Playing>();
  const game = useLoaded(() => (isLoading ? undefined : loadGame(assignment)), [isLoading]);

  const hasOwn = useComputed(() => hasExtra(assignment, work.files.value)).value;
  const { extra = '' } = assignment;
  const isExtraStep = fileOf(step) === extra;
  // A visit has no earlier versions, so the example must not replace a visitor's text.
  const offersExample = isExtraStep && !(visitor && hasOwn);
  const tryExample = (code: string): void => {
    const news = `The example is in ${extra}. What you wrote stays under Earlier versions.`;
    if (hasOwn) replaceWork(work, { ...work.own.peek(), [extra]: code }, 'open', news);
    else work.edit(extra, code);
    open({ file: extra, line: 1 });
    setPlaying('beside');
  };

  const standings = names.map((name) =>
    checks.extraProblems.value.some(({ file }) => file === name)
      ? 'failed'
      : standingOf(findings.filter(({ file }) => file === name)),
  );
  const status = isLoading ? 'loading' : standingOf(findings) === 'passed' ? 'passed' : 'working';
  const subtitle = isLoading ? (
    'Workshop'
  ) : (
    <>
      {scoreOf(findings)} of {findings.length} <span class={styles.unit}>checks</span> pass
    </>
  );
  return (
    <main
      class={styles.page}
      tabIndex={-1}
      ref={focusOnArrival}
      data-status={status}
      data-step={step}
      data-wide-guide={isExtraStep || (step === 0 && !visitor) || undefined}
      data-visit={visitor && ''}
      data-playing={playing}
    >
      <TopBar title={assignment.title} subtitle={subtitle} menu={MENU} back={BACK}>
        <Trail steps={steps} findings={findings} step={step} onStep={goToStep} />
        <WorkMenu work={work} checks={checks} file={opened.file} />
      </TopBar>
      <div class={styles.panes}>
        <section class={clsx(styles.pane, styles.guide)} aria-label="Specification">
          {visitor && step === 0 ? (
            <Scores
              from={visitor}
              findings={findings}
              extra={hasOwn ? extra : undefined}
              file={opened.file}
              onOpen={(file) => open({ file })}
            />
          ) : (
            <Guide
              specification={specification}
              step={step}
              diagram={
                outline && (
                  <>
                    <Diagram outline={outline} findings={[]} />
                    <Uses outline={outline} />
                  </>
                )
              }
              hintsAsked={hintsAsked}
              onStep={goToStep}
              onExample={offersExample ? tryExample : undefined}
            />
          )}
        </section>
        <section class={clsx(styles.pane, styles.code)} aria-label="Code">
          <VisitBanner work={work} />
          <FileTabs
            work={work}
            names={names}
            file={opened.file}
            standings={standings}
            onOpen={(file) => open({ file })}
          />
          {/* A visit gets a new editor, so that undo can't bring one person's text into another person's file. */}
          <Editor key={switches} work={work} thread={thread} opened={opened} />
        </section>
        <section class={clsx(styles.pane, styles.checks)} aria-label="Checks">
          <ChecksPane
            checks={checks}
            findings={findings}
            step={step}
            file={opened.file}
            isVisit={Boolean(visitor)}
            onStep={goToStep}
            onHint={askHint}
            onPlace={(place) => open({ ...place })}
          />
        </section>
        <section class={clsx(styles.pane, styles.game)} aria-label="Your game">
          {!playing && (
            <>
              <header>
                <h2>Your classes</h2>
              </header>
              <Diagram outline={outline ?? []} findings={findings} />
            </>
          )}
          {game?.play && (
            <game.PlayPane
              play={game.play}
              work={work}
              checks={checks}
              playing={playing}
              onPlaying={setPlaying}
              onPlace={(place) => open({ ...place })}
            />
          )}
        </section>
      </div>
    </main>
  );
}

/** The game is loaded after the first checks. If it can't be loaded, the rest of the page still works. */
function loadGame(assignment: Assignment) {
  return Promise.all([import('./play/pane.js'), assignment.play?.()]).then(
    ([{ PlayPane }, play]) => ({ PlayPane, play }),
    () => undefined,
  );
}

/** Plays a sound when a step passes for the first time since the page was opened, and a longer one when all steps pass. */
function useFanfare(findings: readonly Finding[]): void {
  const cheered = useRef<Set<Finding['step']>>(undefined);
  useEffect(() => {
    if (findings.length === 0) return;
    const unpassed = new Set(findings.filter(({ status }) => status !== 'passed').map(({ step }) => step));
    const passed = findings.map(({ step }) => step).filter((step) => !unpassed.has(step));
    if (passed.some((step) => cheered.current?.has(step) === false)) playSound(unpassed.size > 0 ? 'level' : 'win');
    cheered.current = new Set([...(cheered.current ?? []), ...passed]);
  }, [findings]);
}

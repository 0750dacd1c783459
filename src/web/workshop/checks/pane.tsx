import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { count } from '../../../core/text/format.js';
import { scoreOf } from '../../../workshop/checker/report.js';
import type { CodePlace } from '../../../workshop/files.js';
import { Drawing } from '../../art/drawing.js';
import { Icon } from '../../art/icon.js';
import { Chest, Lantern } from '../../art/props.js';
import { Button } from '../../ui/buttons.js';
import { More } from '../../ui/more.js';
import { Lead, MOST_PROBLEMS, type Placing, Remarks, Row } from './cards.js';
import { type Finding, leadOf, standingOf } from './finding.js';
import type { LiveChecks } from './live-checks.js';
import styles from './pane.module.css';

interface ChecksProps extends Placing {
  checks: LiveChecks;
  findings: readonly Finding[];
  /** The introduction is step 0. */
  step: number;
  file: string;
  isVisit: boolean;
  onStep(step: number): void;
  onHint(step: number): void;
}

/** Shows one failure in full, and then a quiet list of the step's checks. */
export function ChecksPane(props: ChecksProps): JSX.Element {
  const { checks, findings, step, file, isVisit, onStep, onHint, onPlace } = props;
  const trouble = checks.thread.trouble.value;
  // A visitor begins with the score of each file, so he sees the checks of the open file.
  const isByFile = isVisit && step === 0;
  const own = findings.filter((each) => (isByFile ? each.file === file : each.step === step));
  const lead = leadOf(isByFile ? own : findings, step, file);
  const isWhole = standingOf(findings) === 'passed';
  const hasPassed = !isByFile && standingOf(own) === 'passed';
  const next = checks.specification.steps.find(({ number }) => number === step + 1);
  // A step with no checks is extra credit.
  const extra = checks.specification.steps.find(({ number }) => findings.every((each) => each.step !== number));
  const advice = checks.advice.value.filter((remark) => remark.file === file);
  const extraProblems = checks.extraProblems.value.filter((remark) => isWhole || remark.file === file);
  const [extraProblem] = extraProblems;
  const tally =
    own.length > 0 ? `${scoreOf(own)} of ${count(own.length, 'check')} ${isByFile ? 'here' : `in step ${step}`}` : '';
  const verdict = hasPassed ? `Step ${step} is done.` : tally && `Passed: ${tally}.`;
  const news = isWhole ? 'Every check passes.' : `${verdict} ${lead?.standing === 'failed' ? lead.message : ''}`;
  const goToLead = (place: CodePlace): void => {
    if (step === 0 && !isVisit) onStep(lead?.step ?? 1);
    onPlace(place);
  };
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => body.current?.scrollTo(0, 0), [step, lead?.check, hasPassed, !extraProblem]);
  return (
    <>
      <header>
        <h2>Checks</h2>
        <Activity
          checks={checks}
          news={trouble ?? (extraProblem ? `${extraProblem.file}: ${extraProblem.text}` : news)}
        />
        <p class="quiet">{tally}</p>
      </header>
      <div ref={body} class={styles.body} tabIndex={0}>
        {trouble && (
          <div class={styles.card} data-standing="failed">
            <p>{trouble}</p>
            <Button icon="rotate-ccw" onClick={() => checks.checkSoon()}>
              Try again
            </Button>
          </div>
        )}
        {findings.length === 0 && !trouble && <p class="quiet">The checker is on its way. You can begin to type.</p>}
        {extraProblem && (
          <div class={styles.card} data-standing="failed">
            <h3>
              <Icon name="search" /> A mistake in {extraProblem.file}, which costs no marks
            </h3>
            <Remarks remarks={extraProblems.slice(0, MOST_PROBLEMS)} onPlace={onPlace} />
          </div>
        )}
        {(isWhole || hasPassed) && !extraProblem && (
          <div key={isWhole || step} class={styles.triumph}>
            <Drawing viewBox="0 0 100 100">
              {isWhole ? <Chest /> : <Lantern x={50} y={54} size={1.6} glow={31} />}
            </Drawing>
            <div>
              <h3>{isWhole ? 'Every check passes' : `Step ${step} is done`}</h3>
              {isWhole && !isVisit && <p>Your classes carry the whole game. Play it, and hand it in.</p>}
              {isWhole && !isVisit && extra && extra.number !== step && (
                <Button onClick={() => onStep(extra.number)}>
                  Extra credit <Icon name="arrow-right" />
                </Button>
              )}
              {next && !isWhole && (
                <Button class="primary" onClick={() => onStep(next.number)}>
                  On to step {next.number} <Icon name="arrow-right" />
                </Button>
              )}
            </div>
          </div>
        )}
        {lead && <Lead finding={lead} step={step} isVisit={isVisit} onPlace={goToLead} onHint={onHint} />}
        {advice.length > 0 && (
          <div class={styles.card} data-standing="advice">
            <h3>
              <Icon name="lightbulb" /> Advice, which costs no marks
            </h3>
            <Remarks remarks={advice} onPlace={onPlace} />
          </div>
        )}
        <ul class={styles.list}>
          {own.map((finding) => (
            <Row key={finding.check} finding={finding} isLead={finding === lead} onPlace={onPlace} />
          ))}
        </ul>
      </div>
      <div class={styles.cue}>
        <More box={body} side="down">
          Read on
        </More>
      </div>
    </>
  );
}

/** A screen reader is told the news only after this much quiet, so that it does not report every half-typed line. */
const QUIET_MS = 1000;

/** Shows whether the checks are running, and announces their result. A key press draws only this component again. */
function Activity({ checks, news }: { checks: LiveChecks; news: string }): JSX.Element {
  const isChecking = checks.isChecking.value;
  const [announced, announce] = useState('');
  useLayoutEffect(() => {
    const timer = isChecking ? undefined : setTimeout(() => announce(news), QUIET_MS);
    return () => clearTimeout(timer);
  }, [isChecking, news]);
  return (
    <>
      <span class={styles.activity} data-busy={isChecking} aria-hidden="true">
        checking…
      </span>
      <p class="unseen" role="status">
        {announced}
      </p>
    </>
  );
}

import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { count } from '../../../core/text/format.js';
import { type Remark, scoreOf } from '../../../workshop/checker/report.js';
import type { CodePlace } from '../../../workshop/files.js';
import type { Scene } from '../../../workshop/scene.js';
import { Drawing } from '../../art/drawing.js';
import { Icon } from '../../art/icon.js';
import { Chest, Lantern } from '../../art/props.js';
import { Button } from '../../ui/buttons.js';
import { useLoaded } from '../../ui/hooks.js';
import { type Finding, leadOf, standingOf } from './finding.js';
import type { LiveChecks } from './live-checks.js';
import { Mark } from './mark.js';
import styles from './pane.module.css';

interface Placing {
  /** Shows a line of the student's code in the editor. */
  onPlace(place: CodePlace): void;
}

interface ChecksProps extends Placing {
  checks: LiveChecks;
  /** The introduction is step 0. */
  step: number;
  file: string;
  onStep(step: number): void;
}

/** Shows one failure in full, and then a quiet list of the step's checks. */
export function ChecksPane({ checks, step, file, onStep, onPlace }: ChecksProps): JSX.Element {
  const findings = checks.findings.value;
  const trouble = checks.thread.trouble.value;
  const own = findings.filter((each) => each.step === step);
  const lead = leadOf(findings, step, file);
  const isWhole = standingOf(findings) === 'passed';
  const hasPassed = standingOf(own) === 'passed';
  const next = checks.specification.steps.find(({ number }) => number === step + 1);
  // A step with no checks is extra credit.
  const extra = checks.specification.steps.find(({ number }) => findings.every((each) => each.step !== number));
  const advice = checks.advice.value.filter((remark) => remark.file === file);
  const tally = own.length > 0 ? `${scoreOf(own)} of ${count(own.length, 'check')} in step ${step}` : '';
  const verdict = hasPassed ? `Step ${step} is done.` : tally && `Passed: ${tally}.`;
  const news = isWhole ? 'Every check passes.' : `${verdict} ${lead?.standing === 'failed' ? lead.message : ''}`;
  const goToLead = (place: CodePlace): void => {
    if (step === 0) onStep(lead?.step ?? 1);
    onPlace(place);
  };
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => body.current?.scrollTo(0, 0), [step, lead?.check, hasPassed]);
  return (
    <>
      <header>
        <h2>Checks</h2>
        <Activity checks={checks} news={trouble ?? news} />
        <p class="quiet">{tally}</p>
      </header>
      <div ref={body} class={clsx('scrolling', styles.body)} tabIndex={0}>
        {trouble && (
          <div class={styles.card} data-standing="failed">
            <p>{trouble}</p>
            <Button icon="rotate-ccw" onClick={() => checks.checkSoon()}>
              Try again
            </Button>
          </div>
        )}
        {findings.length === 0 && !trouble && <p class="quiet">The checker is on its way. You can begin to type.</p>}
        {(isWhole || hasPassed) && (
          <div key={isWhole || step} class={styles.triumph}>
            <Drawing viewBox="0 0 100 100">
              {isWhole ? <Chest /> : <Lantern x={50} y={54} size={1.6} glow={31} />}
            </Drawing>
            <div>
              <h3>{isWhole ? 'Every check passes' : `Step ${step} is done`}</h3>
              {isWhole && <p>Your classes carry the whole game. Play it, and hand it in.</p>}
              {isWhole && extra && extra.number !== step && (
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
        {lead && <Lead finding={lead} step={step} onPlace={goToLead} />}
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

function Lead({ finding, step, onPlace }: Placing & { finding: Finding; step: number }): JSX.Element {
  const isUnwritten = finding.standing === 'unwritten';
  const title = isUnwritten ? 'Write this next' : 'Not right yet';
  return (
    <div class={styles.card} data-standing={finding.standing}>
      <h3>
        <Icon name={isUnwritten ? 'pencil' : 'search'} /> {title}
        {finding.step !== step && finding.step && `, in step ${finding.step}`}
      </h3>
      <p class={styles.rule}>{finding.check}</p>
      <Details finding={finding} onPlace={onPlace} />
    </div>
  );
}

/** A row can be opened if the check has more to say. */
function Row({ finding, isLead, onPlace }: Placing & { finding: Finding; isLead: boolean }): JSX.Element {
  const heading = (
    <>
      <Mark standing={finding.standing} />
      <span>
        {finding.check}
        {finding.printed && !isLead && <em> It printed something.</em>}
      </span>
    </>
  );
  const hasMore = !isLead && (finding.standing === 'failed' || finding.printed);
  return (
    <li>
      {hasMore ? (
        <details>
          <summary>{heading}</summary>
          <Details finding={{ ...finding, scene: undefined }} onPlace={onPlace} />
        </details>
      ) : (
        <p title={finding.status === 'skipped' ? finding.message : undefined}>{heading}</p>
      )}
    </li>
  );
}

/** A type error often causes others after it, so only the first few are shown. */
const MOST_PROBLEMS = 3;

function Details({ finding, onPlace }: Placing & { finding: Finding }): JSX.Element {
  const { message, place, problems, printed, stub, scene } = finding;
  return (
    <div class={styles.details}>
      {problems ? (
        <Remarks remarks={problems.slice(0, MOST_PROBLEMS)} onPlace={onPlace} />
      ) : (
        <>
          {message && <p>{stub ? 'Replace this line with your own code:' : message}</p>}
          {stub && <pre>{stub}</pre>}
          {place && <PlaceButton place={place} onPlace={onPlace} />}
        </>
      )}
      {scene && <LazyScene key={finding.check} scene={scene} />}
      {printed && (
        <figure>
          <figcaption class="quiet">Your code printed</figcaption>
          <pre>{printed.join('\n')}</pre>
        </figure>
      )}
    </div>
  );
}

/** The games' art is large, so it is loaded only when a scene needs it. If it can't be loaded, the message is enough. */
function LazyScene({ scene }: { scene: Scene }): JSX.Element | undefined {
  const loaded = useLoaded(() => import('../scene/index.js').catch(() => undefined), []);
  return loaded && <loaded.FailureScene scene={scene} />;
}

function Remarks({ remarks, onPlace }: Placing & { remarks: readonly Remark[] }): JSX.Element {
  return (
    <>
      {remarks.map(({ file, line, text }, index) => (
        <div key={index} class={styles.details}>
          <p>{text}</p>
          {line && <PlaceButton place={{ file, line }} onPlace={onPlace} />}
        </div>
      ))}
    </>
  );
}

export function PlaceButton({ place, onPlace }: Placing & { place: CodePlace }): JSX.Element {
  return (
    <Button icon="crosshair" onClick={() => onPlace(place)}>
      Go to {place.file}, line {place.line}
    </Button>
  );
}

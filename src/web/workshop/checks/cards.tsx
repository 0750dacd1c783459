import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { compileCheckOf } from '../../../workshop/assignment.js';
import type { Remark } from '../../../workshop/checker/report.js';
import type { CodePlace } from '../../../workshop/files.js';
import type { Scene } from '../../../workshop/scene.js';
import { Icon } from '../../art/icon.js';
import { Button } from '../../ui/buttons.js';
import { useLoaded } from '../../ui/hooks.js';
import type { Finding } from './finding.js';
import { Mark } from './mark.js';
import styles from './pane.module.css';

export interface Placing {
  /** Shows a line of the student's code in the editor. */
  onPlace(place: CodePlace): void;
}

interface LeadProps extends Placing {
  finding: Finding;
  step: number;
  isVisit: boolean;
  onHint(step: number): void;
}

export function Lead({ finding, step, isVisit, onPlace, onHint }: LeadProps): JSX.Element {
  const isUnwritten = finding.standing === 'unwritten';
  const title = !isUnwritten ? 'Not right yet' : isVisit ? 'Not written yet' : 'Write this next';
  // A compile error can be in the code of any step.
  const home = finding.check === compileCheckOf(finding.file) ? undefined : finding.step;
  return (
    <div class={clsx(styles.card, styles.lead)} data-standing={finding.standing}>
      <div class={styles.top}>
        <h3>
          <Icon name={isUnwritten ? 'pencil' : 'search'} /> {title}
          {home && home !== step && `, in step ${home}`}
        </h3>
        {home && !isVisit && (
          <Button class="bare" icon="lightbulb" onClick={() => onHint(home)}>
            Hint
          </Button>
        )}
      </div>
      <p class={styles.rule}>{finding.check}</p>
      <Details finding={finding} onPlace={onPlace} />
      {finding.scene && <LazyScene key={finding.check} scene={finding.scene} />}
      <Printed lines={finding.printed} />
    </div>
  );
}

/** A row can be opened if the check has more to say. */
export function Row({ finding, isLead, onPlace }: Placing & { finding: Finding; isLead: boolean }): JSX.Element {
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
        <details onToggle={({ currentTarget: row }) => row.open && row.scrollIntoView({ block: 'nearest' })}>
          <summary>{heading}</summary>
          <Details finding={finding} onPlace={onPlace} />
          <Printed lines={finding.printed} />
        </details>
      ) : (
        <p title={finding.status === 'skipped' ? finding.message : undefined}>{heading}</p>
      )}
    </li>
  );
}

/** A type error often causes others after it, so only the first few are shown. */
export const MOST_PROBLEMS = 3;

function Details({ finding, onPlace }: Placing & { finding: Finding }): JSX.Element {
  const { message, place, problems, stub } = finding;
  const task = stub?.isLeftOver
    ? 'Your own code is there now, so delete the old throw:'
    : 'Replace this line with your own code:';
  return (
    <div class={styles.details}>
      {problems ? (
        <Remarks remarks={problems.slice(0, MOST_PROBLEMS)} onPlace={onPlace} />
      ) : (
        <>
          {message && <p>{stub ? task : message}</p>}
          {stub && <pre>{stub.code}</pre>}
          {place && <PlaceButton place={place} onPlace={onPlace} />}
        </>
      )}
    </div>
  );
}

function Printed({ lines }: { lines: Finding['printed'] }): JSX.Element | undefined {
  return (
    lines && (
      <figure class={styles.details}>
        <figcaption class="quiet">Your code printed</figcaption>
        <pre>{lines.join('\n')}</pre>
      </figure>
    )
  );
}

/** The games' art is large, so it is loaded only when a scene needs it. If it can't be loaded, the message is enough. */
function LazyScene({ scene }: { scene: Scene }): JSX.Element | undefined {
  const loaded = useLoaded(() => import('../scene/index.js').catch(() => undefined), []);
  return loaded && <loaded.FailureScene scene={scene} />;
}

export function Remarks({ remarks, onPlace }: Placing & { remarks: readonly Remark[] }): JSX.Element {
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

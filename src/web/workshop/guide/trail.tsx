import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Step } from '../../../workshop/specification.js';
import { Icon } from '../../art/icon.js';
import { type Finding, standingOf } from '../checks/finding.js';
import { Mark } from '../checks/mark.js';
import { keepCentred } from '../editor/centred.js';
import styles from './trail.module.css';

interface TrailProps {
  steps: readonly Step[];
  findings: readonly Finding[];
  step: number;
  onStep(step: number): void;
}

/** Shows a button for the introduction and for each step. A step that passes turns to gold. */
export function Trail({ steps, findings, step, onStep }: TrailProps): JSX.Element {
  const trail = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const open = trail.current?.querySelector<HTMLElement>('[aria-current]');
    return open ? keepCentred(open) : undefined;
  }, [step]);
  return (
    <nav ref={trail} class={styles.trail} aria-label="Steps">
      {[{ number: 0, title: 'Introduction' }, ...steps].map(({ number, title }) => {
        const standing = standingOf(findings.filter((each) => each.step === number));
        const name = number > 0 ? `Step ${number}: ${title.replaceAll('`', '')}` : title;
        return (
          <button
            key={number}
            type="button"
            title={name}
            aria-current={number === step ? 'step' : undefined}
            data-standing={standing}
            onClick={() => onStep(number)}
          >
            <b aria-hidden="true">{number || <Icon name="scroll-text" />}</b>
            <span class="unseen">{name}</span>
            {/* A step that still lies ahead shows no mistakes. */}
            {(standing === 'passed' || (standing === 'failed' && number <= step)) && <Mark standing={standing} />}
          </button>
        );
      })}
    </nav>
  );
}

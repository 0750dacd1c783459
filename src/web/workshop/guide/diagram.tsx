import type { JSX } from 'preact';
import { list } from '../../../core/text/format.js';
import { compileCheckOf } from '../../../workshop/assignment.js';
import { scoreOf } from '../../../workshop/checker/report.js';
import type { OutlineEntry } from '../../../workshop/types/index.js';
import { type Finding, standingOf } from '../checks/finding.js';
import { Mark } from '../checks/mark.js';
import styles from './diagram.module.css';

interface DiagramProps {
  outline: readonly OutlineEntry[];
  findings: readonly Finding[];
}

/** Draws each class below the class that it extends, or the interface that it implements. A box fills as checks pass. */
export function Diagram({ outline, findings }: DiagramProps): JSX.Element {
  const parentOf = (entry: OutlineEntry): OutlineEntry | undefined =>
    outline.find(({ name }) => name === (entry.extends ?? entry.implements[0]));
  const family = (parent: OutlineEntry | undefined): JSX.Element | undefined => {
    const members = outline.filter((each) => each.sort !== 'type' && parentOf(each) === parent);
    if (members.length === 0) return undefined;
    const relation = parent?.sort === 'interface' ? 'implement' : 'extend';
    return (
      <ul
        data-relation={parent && relation}
        aria-label={parent ? `Classes that ${relation} ${parent.name}` : 'Classes'}
      >
        {members.map((member) => (
          <li key={`${member.file} ${member.name}`}>
            <Box entry={member} findings={findings.filter(({ file }) => file === member.file)} />
            {family(member)}
          </li>
        ))}
      </ul>
    );
  };
  return <div class={styles.diagram}>{family(undefined)}</div>;
}

/** Says in words what the diagram has no lines for. */
export function Uses({ outline }: Pick<DiagramProps, 'outline'>): JSX.Element {
  const isDrawn = (name: string): boolean => outline.some((each) => each.name === name && each.sort !== 'type');
  return (
    <ul class={styles.uses}>
      {outline.map(
        ({ name, uses }) =>
          isDrawn(name) &&
          uses.some(isDrawn) && (
            <li key={name}>
              <b>{name}</b> uses {list(uses.filter(isDrawn))}.
            </li>
          ),
      )}
    </ul>
  );
}

function Box({
  entry: { name, sort, file },
  findings,
}: Pick<DiagramProps, 'findings'> & { entry: OutlineEntry }): JSX.Element {
  const hasPassed = standingOf(findings) === 'passed';
  // The starter already compiles, so that check fills nothing.
  const earned = findings.filter(({ check }) => check !== compileCheckOf(file));
  const share = hasPassed ? 1 : scoreOf(earned) / Math.max(1, earned.length);
  return (
    <p data-passed={hasPassed} style={{ '--share': share }}>
      <span>
        {sort !== 'class' && <small>{sort} </small>}
        {name}
      </span>
      {hasPassed && <Mark standing="passed" />}
    </p>
  );
}

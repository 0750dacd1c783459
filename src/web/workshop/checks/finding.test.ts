import { expect, test } from 'vitest';
import { excuseUnbegun } from './finding.js';

const steps = ['a.ts', 'a.ts', 'a.ts', 'b.ts'].map((file, index) => ({ number: index + 1, files: [file] }));

test.each([
  [
    'a step that goes on with a file is unwritten',
    1,
    'passed failed failed failed',
    'passed unwritten unwritten failed',
  ],
  ['typing in a step begins it', 2, 'passed failed failed passed', 'passed failed unwritten passed'],
  [
    'a later step of the file shows that a step was begun',
    0,
    'failed failed passed passed',
    'failed failed passed passed',
  ],
])('%s', (_, typedIn, statuses, standings) => {
  const findings = statuses.split(' ').map((status, index) => ({ step: index + 1, status, standing: status }));
  expect(excuseUnbegun(findings, steps, typedIn).map(({ standing }) => standing)).toEqual(standings.split(' '));
});

import { expect, test } from 'vitest';
import { compileCheckOf } from './assignment.js';
import { parseSpecification, stepOf } from './specification.js';

const { title, introduction, steps } = parseSpecification(`# Lamps

Write a lamp.

## The classes

## Step 1: Darkness

**File:** \`lamp.ts\`

\`\`\`
- This line is code.
\`\`\`

- A \`Lamp\` starts
  dark.

<details><summary>Hint 1</summary>

- Use a field.

</details>

## Step 2: Light

**Files:** \`lamp.ts\`, \`lamp-keeper.ts\`

- A keeper lights it.

## In a terminal

- Type something.
`);

test('a specification is cut into its introduction and steps', () => {
  expect([title, introduction]).toEqual(['Lamps', 'Write a lamp.\n\n## The classes']);
  expect(steps).toMatchObject([
    { number: 1, title: 'Darkness', files: ['lamp.ts'], hints: ['- Use a field.'], rules: ['A Lamp starts dark.'] },
    { number: 2, title: 'Light', files: ['lamp.ts', 'lamp-keeper.ts'], hints: [], rules: ['A keeper lights it.'] },
  ]);
  expect(steps[0].body).toMatch(/^\*\*File:.*dark\.$/s);
});

test.each([
  ['A Lamp starts dark.', 'lamp.ts', 1],
  ['A keeper lights it.', 'lamp-keeper.ts', 2],
  [compileCheckOf('lamp.ts'), 'lamp.ts', 1],
  [compileCheckOf('lamp-keeper.ts'), 'lamp-keeper.ts', 2],
  ['Type something.', 'lamp.ts', undefined],
])('finds the step of "%s"', (check, file, number) => expect(stepOf(steps, { check, file })?.number).toBe(number));

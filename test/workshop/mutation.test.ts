// Every mutant of a model answer must fail a check of behaviour in its own file, and no check of another file.
// `npm test` tries a sample. These commands try every mutant of one assignment, or of one file:
//
//   node scripts/embed.mjs
//   STRESS=1 npx vitest run test/workshop/mutation -t caves
//   STRESS=1 npx vitest run test/workshop/mutation -t 'caves board.ts'
//
// A mutant may behave as the model does, or change only what the specification leaves free. List such a mutant in
// `harmless.json` in the assignment's folder. Each key there is a reason, and its value is a list of mutants' names:
//
//   { "A draw is almost never exactly 0.5.": ["board.ts randomCave: draw < 0.5 -> draw <= 0.5"] }

import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ASSIGNMENTS } from '../../src/workshop/assignments/list.generated.js';
import { mutantsOf } from '../support/mutants.js';
import { sample } from '../support/sample.js';
import { checkBehaviour, unpassed } from '../support/workshop.js';

for (const [name, load] of Object.entries(ASSIGNMENTS)) {
  const assignment = await load();
  const { files, model } = assignment;
  const list = new URL(`../../src/workshop/assignments/${name}/harmless.json`, import.meta.url);
  const harmless = existsSync(list) ? Object.values(JSON.parse(readFileSync(list, 'utf8'))).flat() : [];
  const mutants = files.flatMap((file) => mutantsOf(file, model[file]).map((mutant) => ({ ...mutant, file })));
  const tried = sample(mutants, 100);
  const earlier = new Map();

  /** Says what is wrong with the checks' verdict on a mutant, if anything is. */
  async function faultOf({ name, file, text }) {
    // Once a file has failed, the later checks use the model's file in its place. So they can't fail because of it.
    const onResult = ({ status }) => status === 'passed';
    const [first] = unpassed(await checkBehaviour(assignment, { ...model, [file]: text }, { earlier, onResult }));
    if (!first) return harmless.includes(name) ? undefined : 'passes every check';
    if (first.file !== file) return `is blamed on ${first.file}: ${first.message}`;
    return harmless.includes(name) ? `is listed as harmless, but fails: ${first.message}` : undefined;
  }

  describe(name, () => {
    test('lists only mutants that exist', () => {
      expect(harmless.filter((listed) => !mutants.some((mutant) => mutant.name === listed))).toEqual([]);
    });

    test.each([...new Set(tried.map(({ file }) => file))])('%s has checks that catch its mutants', async (file) => {
      const faults = [];
      for (const mutant of tried.filter((each) => each.file === file)) {
        const fault = await faultOf(mutant);
        if (fault) faults.push(`${JSON.stringify(mutant.name)}, at line ${mutant.line}, ${fault}`);
      }
      expect(faults.length, `\n${faults.join('\n')}\n`).toBe(0);
    });
  });
}

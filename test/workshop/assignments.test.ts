// These tests hold every assignment to the same shape and the same promises. To run them for one assignment:
//
//   node scripts/embed.mjs && npx vitest run test/workshop/assignments -t caves

import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { compileCheckOf } from '../../src/workshop/assignment.js';
import { ASSIGNMENTS } from '../../src/workshop/assignments/list.generated.js';
import { parseSpecification, stepOf } from '../../src/workshop/specification.js';
import { outlineOf } from '../../src/workshop/types/outline.js';
import { sample } from '../support/sample.js';
import { check, checkBehaviour, failed, unpassed } from '../support/workshop.js';

const SEEDS = Array.from({ length: 200 }, (_, index) => `seed ${index}`);
const isAboutCompiling = ({ check, file }) => check === compileCheckOf(file);

for (const [name, load] of Object.entries(ASSIGNMENTS)) {
  const assignment = await load();
  const { files, model, starter, specification } = assignment;
  const { title, introduction, steps } = parseSpecification(specification);

  describe(name, () => {
    const earlier = new Map();
    const heavy = [];
    let report;

    beforeAll(async () => {
      const onResult = ({ check }, load) => void (load > 0.1 && heavy.push({ check, load }));
      report = await check(assignment, model, { earlier, onResult });
    });

    test('has the shape of an assignment', () => {
      const parts = ['README.md', 'starter', 'model', 'checks', 'interface', 'inside.ts', 'index.ts'];
      const folder = new URL(`../../src/workshop/assignments/${name}`, import.meta.url);
      expect(readdirSync(folder)).toEqual(expect.arrayContaining(parts));
      const marked = Object.keys(starter).filter((file) => !file.startsWith('extra'));
      expect([marked.sort(), Object.keys(model).sort()]).toEqual([files.toSorted(), files.toSorted()]);
    });

    test('has a starter that documents everything, and a model that shows nothing more', () => {
      const given = outlineOf(files, starter);
      const undocumented = given.flatMap((entry) => [entry, ...entry.members]).filter(({ doc }) => !doc);
      expect(undocumented.map(({ name }) => name)).toEqual([]);
      const namesIn = (outline) =>
        outline.flatMap(({ name, members }) => [name, ...members.map((member) => `${name}.${member.name}`)]);
      const shown = namesIn(outlineOf(files, model)).filter((each) => !each.includes('#'));
      expect(shown.sort()).toEqual(namesIn(given).sort());
    });

    test('has a specification in the fixed form', () => {
      expect(title).toContain(assignment.title);
      const [, diagram] = /^## The classes\n.*?```\w*\n(.*?)```.*^## A worked example\n/ms.exec(introduction);
      expect(diagram.split('\n').filter(({ length }) => length > 70)).toEqual([]);
      expect(specification.match(/^## .*/gm).slice(2)).toEqual([
        ...steps.map((step, index) => `## Step ${index + 1}: ${step.title}`),
        '## In a terminal',
      ]);
      expect([...new Set(steps.flatMap((step) => step.files))]).toEqual(files.concat(assignment.extra ?? []));
      for (const step of steps) {
        expect(step.body, step.title).toContain('**The idea.**');
        expect([2, 3], `the hints of ${step.title}`).toContain(step.hints.length);
      }
    });

    test('names each check in exactly one bullet, in a step of its file', () => {
      const rules = steps.flatMap((step) => step.rules);
      const names = report.results.map(({ check }) => check);
      const isOnce = (name, list) => list.filter((other) => other === name).length === 1;
      const isStated = (result) => isAboutCompiling(result) || isOnce(result.check.replaceAll('`', ''), rules);
      const isRight = (result) => isOnce(result.check, names) && isStated(result) && stepOf(steps, result);
      expect(report.results.filter((result) => !isRight(result))).toEqual([]);
    });

    test('has a model that passes, with no advice, and with a tenth of the allowance of work', () => {
      expect({ unpassed: unpassed(report), advice: report.advice, heavy }).toEqual({
        unpassed: [],
        advice: [],
        heavy: [],
      });
    });

    test("has a starter that fits the editor's width", () => {
      const lines = Object.values(starter).flatMap((text) => text.split('\n'));
      expect(lines.filter((line) => line.length > 80)).toEqual([]);
    });

    test('has a starter that compiles, and is told what is not written yet', async () => {
      const started = await check(assignment, starter);
      expect(unpassed(started).filter(isAboutCompiling)).toEqual([]);
      const unwritten = files.filter((file) => starter[file].includes('throw'));
      expect(new Set(failed(started).map(({ file }) => file))).toEqual(new Set(unwritten));
      const isPolite = ({ message, place, file }) => message.includes('is not written yet') && place?.file === file;
      expect(failed(started).filter((result) => !isPolite(result))).toEqual([]);
    });

    test('has steps that pass before the later files are written', async () => {
      for (const step of sample(steps, 6)) {
        const written = steps.slice(0, step.number).flatMap((each) => each.files);
        const work = Object.fromEntries(files.map((file) => [file, (written.includes(file) ? model : starter)[file]]));
        const waiting = new Set(
          report.results.filter((result) => stepOf(steps, result) === step).map(({ check }) => check),
        );
        const onResult = ({ check }) => !waiting.delete(check) || waiting.size > 0;
        const soFar = await checkBehaviour(assignment, work, { earlier: new Map(earlier), onResult });
        expect(unpassed(soFar).filter((result) => stepOf(steps, result) === step)).toEqual([]);
      }
    });

    test.each(sample(SEEDS, SEEDS.length))('has a model that also passes with %s', async (seed) => {
      expect(unpassed(await checkBehaviour(assignment, model, { seed }))).toEqual([]);
    });
  });
}

// A specification is written in Markdown, in a fixed form. This file cuts it into steps, so that a front end can show
// one step at a time, and can show each check beside the step that explains it. The pieces are still Markdown.

import { compileCheckOf } from './assignment.js';

export interface Step {
  readonly number: number;
  readonly title: string;
  /** The student works on these files in this step. */
  readonly files: readonly string[];
  /** This is the step's Markdown, without its heading and its hints. */
  readonly body: string;
  /** Each hint is Markdown, and gives away more than the hint before it. */
  readonly hints: readonly string[];
  /** These are the step's bullets as plain text. The name of each check is one of them. */
  readonly rules: readonly string[];
}

export interface Specification {
  readonly title: string;
  /** This is the Markdown between the title and the first step. */
  readonly introduction: string;
  readonly steps: readonly Step[];
}

const FENCED_CODE = /^ *```[\s\S]*?^ *```/gm;
const HINT = /<details>\s*<summary>.*?<\/summary>([\s\S]*?)<\/details>/g;

/** A bullet goes on over each indented line that does not begin another bullet. */
const BULLET = /^ *[-*] (.*(?:\n +(?![-*] )\S.*)*)/gm;

const plain = (markdown: string): string => markdown.replaceAll('`', '').replace(/\s+/g, ' ').trim();

/** Leaves out any section after the steps, such as "In a terminal". */
export function parseSpecification(markdown: string): Specification {
  const [, title = '', rest = ''] = /^# (.*)\n([\s\S]*)/.exec(markdown) ?? [];
  const [introduction = '', ...steps] = rest.split(/^(?=## Step \d+: )/m);
  return { title, introduction: introduction.trim(), steps: steps.map(parseStep) };
}

function parseStep(markdown: string): Step {
  const [section = ''] = markdown.split(/\n## /);
  const [, number, title = '', rest = ''] = /^## Step (\d+): (.*)([\s\S]*)/.exec(section) ?? [];
  const body = rest.replace(HINT, '').trim();
  const [files = ''] = /^\*\*Files?:\*\*.*(?:\n`.*)*/m.exec(body) ?? [];
  return {
    number: Number(number),
    title,
    files: files.match(/[\w-]+\.ts\b/g) ?? [],
    body,
    hints: Array.from(rest.matchAll(HINT), ([, hint = '']) => hint.trim()),
    rules: Array.from(body.replace(FENCED_CODE, '').matchAll(BULLET), ([, rule = '']) => plain(rule)),
  };
}

/** Finds the step in which a check should begin to pass. A file must compile in the first step that names it. */
export function stepOf(steps: readonly Step[], { check, file }: { check: string; file: string }): Step | undefined {
  const isAboutCompiling = check === compileCheckOf(file);
  return steps.find(({ files, rules }) => files.includes(file) && (isAboutCompiling || rules.includes(plain(check))));
}

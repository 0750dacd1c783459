import { expect, test } from 'vitest';
import { compile } from './compile.js';
import { UNFINISHED_DOT } from './mishap.js';

const method = (body) => `/**\n * A sentence.\n */\nclass A {\n  run(game) { // Another one.\n${body}\n  }\n}\n`;

test.each(['game.', 'this.;', 'game.get(). // Soon.', 'game.\nconst a = 1;'])('%j is blamed on its dot', (body) => {
  expect(compile(method(body))).toEqual({ problem: { line: 6, text: UNFINISHED_DOT } });
});

test('a dot whose name is on the next line is not blamed for another mistake', () => {
  expect(compile(method('game.\nsay();\nconst = 1;')).problem).toMatchObject({ line: 8 });
});

import { expect, test } from 'vitest';
import { file, run } from '../support/command.js';

const titles = (html) => [...html.matchAll(/<bdi>(.*?)<\/bdi>/g)].map(([, title]) => title);

test('a worksheet shows the true boards, and keeps their answers for the end', () => {
  const boards = file('set.txt', '; <script>é & "x"\nA?.....$\n\nAO$\n');
  const { stdout } = run(['caves', 'print', boards, '-'], { input: ['A@.', '..$'] });
  const [sheet, answers] = stdout.split('<div class="answers">');
  expect(titles(sheet)).toEqual(['&#60;script&#62;&#233; &#38; &#34;x&#34;', 'Custom board 1x3', 'Custom board 2x3']);
  expect(sheet).toContain('row by row: A*.....$');
  expect(sheet).toContain('<b>Boulder.</b>');
  expect(sheet).not.toMatch(/<b>Gate|EEEEE|No safe win/);
  expect(answers).toMatch(/Par 7.*A EEEEE EE<.*No safe win exists.*Par 3/s);
  expect(stdout).not.toMatch(/<script|src=|url\(|href="[^#]/);
});

test('a bad board prints nothing, and is named', () => {
  expect(run(['caves', 'print', file('set.txt', 'A$\n\nA!$\n')])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('set.txt, line 3'),
  });
});

test('tunnels are printed from a level on', () => {
  const [sheet, answers] = run(['tunnel', 'print', '--level', '2', '--count', '2']).stdout.split('class="answers"');
  expect(titles(sheet)).toEqual(['Level 2, Odd One Out', 'Level 3, Round Trip']);
  expect(answers).toContain('right, enter, left, leave');
});

test('no tunnel is printed twice', () => {
  expect(run(['tunnel', 'print', '--blue', '2', '--count', '5'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('only 4 tunnels'),
  });
});

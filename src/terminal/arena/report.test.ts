import { expect, test } from 'vitest';
import { namesOf } from './report.js';

test.each([
  [
    ['python3 "/home/class/week3/bot.py"', 'careful'],
    ['python3 bot.py', 'careful'],
  ],
  [
    ['python3 /class/ada/week3/bot.py', 'python3 /class/eve/week3/bot.py'],
    ['python3 ada/bot.py', 'python3 eve/bot.py'],
  ],
  [
    ['py "C:\\classroom\\ada\\src\\bot.py"', 'py "C:\\classroom\\eve\\src\\bot.py"'],
    ['py ada\\bot.py', 'py eve\\bot.py'],
  ],
  [
    ['python3 /class/searcher.py --depth 10', 'python3 /class/searcher.py --depth 20'],
    ['python3 searcher.py --depth 10', 'python3 searcher.py --depth 20'],
  ],
  [
    ['python3 /class/one/two/bot.py', 'python3 /class/two/one/bot.py'],
    ['python3 /class/one/two/bot.py', 'python3 /class/two/one/bot.py'],
  ],
])('%j get names that differ', (commands, names) => {
  expect(namesOf(commands)).toEqual(names);
});

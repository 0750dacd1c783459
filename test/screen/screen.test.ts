// Full-screen play in a real terminal: a shell, in a tmux server of the test's own.

import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from 'vitest';
import { bin, file, folder, json } from '../support/command.js';
import { carefulDescent, firstRulesSave } from '../support/descent.js';
import { quickSample, THOROUGH } from '../support/sample.js';

const servers = [];
afterEach(() => {
  for (const tmux of servers.splice(0)) tmux('kill-server');
});

async function terminal({ home = folder(), env = {} } = {}) {
  const cwd = folder();
  const { NO_COLOR, LC_ALL, LC_CTYPE, ...inherited } = process.env;
  // As variables, the paths need no quoting, whatever is in them.
  const paths = { TEST_NODE: process.execPath, TEST_BIN: bin };
  const options = {
    cwd,
    env: { ...inherited, ...paths, LANG: 'C.UTF-8', UNDERHALL_HOME: home, PS1: 'ready>', ...env },
    encoding: 'utf8',
  };
  const tmux = (...words) => execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(cwd, 's'), ...words], options);
  tmux('new-session', '-d', '-x', '80', '-y', '24', 'env', 'PS1=ready>', 'sh', '-i');
  servers.push(tmux);

  const screen = (...flags) => tmux('capture-pane', '-p', ...flags);
  const until = (probe) => expect.poll(probe, { timeout: 20_000, interval: 30 });
  const sees = (text) => until(screen).toMatch(text);
  const keys = (...names) => tmux('send-keys', ...names);
  const type = (line) => keys(line, 'Enter');
  const modes = () => tmux('display', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag}').trim();
  const tty = () => execFileSync('sh', ['-c', 'stty -g <"$0"', tmux('display', '-p', '#{pane_tty}').trim()], options);
  await sees('ready>');
  const settings = tty();
  return {
    tmux,
    screen,
    sees,
    keys,
    type,
    home,
    async play(args, nodeFlags = '') {
      type(`"$TEST_NODE" ${nodeFlags} "$TEST_BIN" ${args}`);
      await (args.startsWith('knights') ? sees(/^>$/m) : until(modes).toBe('1 0 0'));
    },
    handedBack: () => until(() => [modes(), tty()]).toEqual(['0 1 1', settings]),
    /** The game's process, from its lock. */
    pid: () =>
      Number.parseFloat(
        readFileSync(
          join(
            home,
            'saves',
            readdirSync(join(home, 'saves')).find((name) => name.endsWith('.lock')),
          ),
          'utf8',
        ),
      ),
  };
}

test('Caves is won on single keys, with a hint, a score and a review', async () => {
  const { play, keys, sees, screen } = await terminal();
  await play(`caves --board ${file('b.txt', 'A#$\n.M.')}`);
  keys('h');
  await sees(/needs a way through the rock/);
  keys('x', 'h');
  await sees(/> M< Miner[\s\S]*The Miner should head north/);
  expect(screen('-e')).toContain('48;5;');
  keys('Up', 'Down', 'Left', 'u', 'Tab', 'Right', 'Right');
  await sees(/4 moves[\s\S]*Par 4, 0\s+moves wasted, 1 hint: 2 stars/);
  keys('v');
  await sees('Every move was a best one');
});

test('a held key stops short of a pit', async () => {
  const { play, keys, sees } = await terminal();
  await play(`caves --board ${file('b.txt', 'A..O$')}`);
  keys(...Array(6).fill('Right'), '?');
  await sees(/2 moves[\s\S]*Press any key/);
  keys('x', 'Right');
  await sees(/3 moves[\s\S]*falls into a pit/);
});

test('a step into a pit is made after a pause, and a review before a win warns first', async () => {
  const { play, keys, sees } = await terminal();
  await play(`caves --board ${file('b.txt', 'A.O$\n....')}`);
  keys('Right');
  await sees(/1 move/);
  await sleep(800);
  keys('Right');
  await sees(/falls into a pit/);
  keys('v');
  await sees(/may count as a hint/);
  keys('Enter');
  await sees(/Better: Adventurer south[\s\S]*This counts as a hint/);
});

test('a click chooses a member or walks him, and a review draws the better line to try', async () => {
  const { play, keys, sees, screen, tmux } = await terminal();
  await play(`caves --board ${file('b.txt', 'A@.O$\nM....')}`);
  await sees(/boulder: anyone pushes/);
  const click = (text) => {
    const lines = screen().split('\n');
    const y = lines.findIndex((line) => line.includes(text));
    tmux('send-keys', '-l', ['M', 'm'].map((end) => `\x1b[<0;${lines[y].indexOf(text) + 1};${y + 1}${end}`).join(''));
  };
  click('M   ·');
  await sees(/> M< Miner/);
  keys('Right', 'a');
  await sees(/1 move/);
  click('╭@@╮');
  await sees(/pushes the boulder/);
  keys('Right', 'x', 'Right', 'x', 'Right');
  await sees(/2 stars of 3/);
  keys('v');
  await sees(/Right shows the better lines/);
  keys('Right');
  await sees(/Move 1: Miner east[\s\S]*A EEEE/);
  keys('Enter');
  await sees(/0 moves[\s\S]*back before move 1/);
});

test('a daily reopens as it was left, and once won, at its result', async () => {
  const { play, keys, sees, handedBack } = await terminal();
  const [{ plan }] = json(['tunnel', 'solve', '--daily', '2026-01-05']);
  const arrows = plan.map((move) => ({ left: 'Left', right: 'Right', enter: 'Up', leave: 'Down' })[move]);
  for (const [some, seen] of [
    [arrows.slice(0, 3), / 3 moves/],
    [arrows.slice(3), /3 stars/],
    [[], /3 stars/],
  ]) {
    await play('tunnel --daily 2026-01-05');
    if (some.length > 0) keys(...some);
    await sees(seen);
    keys('q');
    await handedBack();
  }
  await sees(/Underhall Tunnel 2026-01-05/);
});

test('a large board scrolls with the chosen member, and a resize redraws', async () => {
  const { play, keys, sees, tmux } = await terminal();
  await play('caves --size 40x40 --seed 7');
  keys('f');
  await sees(/^ 28 .*F</m);
  tmux('resize-window', '-x', '40', '-y', '12');
  await sees(/^ +28 .*F<[\s\S]*Filler \(Tab: next\)/m);
  tmux('resize-window', '-x', '14', '-y', '4');
  await sees(/^ ?Too small. q\n ?quits/);
});

test('with no UTF-8 and no colour, it is all plain ASCII', async () => {
  const { play, sees, screen } = await terminal({ env: { LANG: 'C', NO_COLOR: '1' } });
  await play('caves --seed 7');
  await sees('>A<');
  expect(screen('-e')).toMatch(/^[ -~\n]*$/);
});

test('a game resumes by itself, unless --new is given', async () => {
  const { play, keys, sees, handedBack, home } = await terminal();
  for (const [args, presses, seen] of [
    ['tunnel --blue 2 --orange 2', ['Left', 'Up'], '2 moves, par 8'],
    ['tunnel', ['Right'], '3 moves, par 8'],
    ['tunnel --new', ['Left'], '1 move,'],
  ]) {
    await play(args);
    keys(...presses);
    await sees(seen);
    keys('q');
    await handedBack();
  }
  expect(json(['tunnel', '--resume'], [], { home })[0].moves).toBe(1);
  expect(readdirSync(join(home, 'saves'))).toHaveLength(2);
});

test.each([
  ['Ctrl-C', ({ keys }) => keys('C-c')],
  ['SIGTERM', ({ pid }) => process.kill(pid(), 'SIGTERM')],
])('the terminal is handed back after %s', async (_, end) => {
  const tab = await terminal();
  await tab.play('tunnel');
  end(tab);
  await tab.handedBack();
});

test('the terminal is handed back after a crash, whose report can be read', async () => {
  const { play, pid, handedBack, sees } = await terminal();
  await play(
    'tunnel',
    `--require ${file('fault.cjs', "process.on('SIGUSR2', () => { throw new Error('planted fault'); });")}`,
  );
  process.kill(pid(), 'SIGUSR2');
  await handedBack();
  await sees('Error: planted fault');
});

test('Ctrl-Z hands the terminal back, and fg takes it again', async () => {
  const { play, keys, type, sees, handedBack } = await terminal();
  await play('tunnel --blue 2 --orange 2');
  keys('Left', 'C-z');
  await handedBack();
  await sees(/Stopped|Suspended/);
  type('fg');
  await sees('1 move, par 8');
  keys('Up');
  await sees('2 moves, par 8');
});

test('Knights has colour, completion and history', async () => {
  const { play, keys, sees, screen, handedBack } = await terminal();
  await play('knights');
  keys('set a', 'Tab');
  await sees('> set active');
  keys('ald');
  await sees('> set active ald');
  keys('Tab');
  await sees('> set active Aldith the Steady');
  keys('Enter');
  await sees('joins the party');
  keys('Up', 'Enter');
  await sees('is already in the party');
  expect(screen('-e')).toContain('\x1b[38;5;196m');
  keys('C-c');
  await handedBack();
});

test('the level picker shows the stars won, and starts a level', async () => {
  const { play, keys, sees } = await terminal();
  await play('tunnel --level 1');
  keys('Left', 'Up', 'Right', 'Down');
  await sees('★★★');
  keys('l');
  await sees(/> .* 1 .*★★★ +par 4 +best 4/);
  keys('Down', 'Down', 'Enter');
  await sees('Tunnel: Level 3');
});

test('Ctrl-Z at a prompt stops the whole job, as under npm start', async () => {
  const { keys, type, sees, handedBack } = await terminal();
  type(`sh -c '"$TEST_NODE" "$TEST_BIN" --plain; true'`);
  await sees('Type a number');
  type('2');
  await sees('1) Walk left');
  keys('C-z');
  await sees(/Stopped|Suspended/);
  await handedBack();
  type('fg');
  await sees(/fg\n[\s\S]*^>$/m);
  type('1');
  await sees('The queue walks left');
});

test("a mod's member and terrain are on the screen, and its mistake is told once the terminal is handed back", async () => {
  const text = readFileSync('examples/glacier.ts', 'utf8');
  const { play, keys, sees, handedBack } = await terminal();
  const mod = file('glacier.ts', text.replace('this.sacks--;', 'if (cave.column === 1) cave.no.such;'));
  await play(`caves --mod ${mod} --board ${file('b.txt', 'G~~=?\nA...$')}`);
  await sees(/~~~~[\s\S]*Gritter[\s\S]*sacks: 1[\s\S]*~~ ice/);
  keys('g', 'Right');
  await handedBack();
  await sees(/glacier\.ts,\s+line\s+24: TypeError/);
});

test.runIf(THOROUGH)('a whole descent is played on single keys, and fits the screen', async () => {
  const { play, keys, sees, screen } = await terminal();
  await play('expedition --seed ash --lord 1');
  const ARROWS = {
    N: 'Up',
    S: 'Down',
    E: 'Right',
    W: 'Left',
    left: 'Left',
    right: 'Right',
    enter: 'Up',
    leave: 'Down',
  };
  const turns = carefulDescent({ seed: 'ash', lord: 1 });
  for (const { move, before, after } of turns) {
    const [word, ...numbers] = move.split(' ');
    // The screen lets nobody walk in a tunnel until an order is chosen, but any order may then be reached.
    if (word === 'follow') numbers.push('f');
    else if (before.tunnel) keys('1234');
    const step = /^[AMF].$/.test(word) ? [word[0].toLowerCase(), ARROWS[word[1]]] : undefined;
    // Enter confirms a move that asks. It also keeps two arrows from passing for a held one.
    keys(...(step ?? (numbers.length > 0 ? numbers : [ARROWS[word] ?? { fight: 'f', pass: 'p' }[word]])), 'Enter');
    if (step || after.tunnel) continue;
    await sees(`${after.oil} oil, level ${after.level}`);
    if (move !== 'fight') expect(screen()).toContain('q quit');
  }
  await sees(/Round .* The lord\s+start [\s\S]*\n +1 [\s\S]*any key/);
  keys('x');
  const { status } = turns.at(-1).after;
  await sees(new RegExp(`Dealt[^]*Score: [^]*n ${status === 'won' ? 'go on to rung 2' : 'new descent'}[^]*${status}`));
});

test('a newcomer opens rung 1, and hints solve its trick and its tunnel', async () => {
  const { play, keys, sees, screen } = await terminal();
  await play('expedition');
  await sees(/Rung 1, [\s\S]*Pick four knights/);
  keys('1', '2', '3', '4');
  await sees(/Reach the stair[\s\S]*Every step burns[\s\S]*s \$\$ +stair +[-+]\d+ oil[\s\S]*% to fall/);
  const followHints = async (least) => {
    for (let left = least; left > 0; left--) {
      keys('h');
      await sees(new RegExp(`: ${left} moves? to go`));
      keys(/Press (\w+)/.exec(screen())[1], 'Enter');
    }
  };
  keys('q');
  await sees(/ready>\s*$/);

  const save = join(folder(), 'a.save');
  const { trick } = json(['expedition', '--seed', 'oak', '--lord', '2', '--save', save], ['take 1 2 3 4']).at(-1);
  await play(`expedition --save ${save}`);
  await sees(`${trick.moves} moves away`);
  await followHints(trick.moves);
  await expect.poll(screen, { timeout: 20_000 }).not.toMatch(/lead the team/);
  keys('q');
  await sees(/ready>\s*$/);

  const { orders } = json(['expedition', '--save', save], ['pass', 'detour', 'detour']).at(-1);
  await play(`expedition --save ${save}`);
  keys('Left');
  await sees(/k +1234 [\s\S]*First choose an order/);
  keys('2134');
  await sees(/Goal: \(front\) 2 1 3 4 M/);
  await followHints(orders.find(({ order }) => order === '2134').moves);
  await sees(/From the front, the order is/);
});

test('q closes a page and not the game, and a reopened tunnel shows the walk so far', async () => {
  const { play, keys, sees } = await terminal();
  const save = join(folder(), 'a.save');
  json(['expedition', '--seed', 'oak', '--save', save], ['take 1 2 3 4', 'detour', 'detour', 'left', 'enter']);
  await play(`expedition --save ${save}`);
  keys('?');
  await sees('Press any key to go back');
  keys('q');
  await sees(/The lamp lights 8 more moves[\s\S]*k +1234 [\s\S]*u undo/);
});

test('a key that comes just after Escape is not lost', async () => {
  const { play, keys, sees } = await terminal();
  await play('expedition --seed oak');
  keys('?');
  await sees('Press any key to go back');
  keys('Escape', '1');
  await sees('takes place 1');
  // The digits of a mouse report must not be read as keys, or they would take the other knights.
  keys('Escape', 'Escape', '[<0;23;4M', 'Escape', '?');
  await sees('Press any key to go back');
  keys('x', '6');
  await sees('takes place 2');
});

test('a descent whose move cannot be saved says so at once', async () => {
  const { play, keys, sees } = await terminal();
  const saves = folder();
  await play(`expedition --seed oak --save ${join(saves, 'descent.save')}`);
  keys('1');
  await sees(/takes place 1/);
  rmSync(saves, { recursive: true });
  writeFileSync(saves, '');
  keys('2');
  await sees(/Can't save/);
});

/** Returns the flags that open a descent by the first rules. */
function firstRulesOn(seed) {
  const save = join(folder(), 'first.save');
  writeFileSync(save, firstRulesSave({ seed }));
  return `--save ${save}`;
}

test('a step into a lair shows its price, and only Enter takes it', async () => {
  const { play, keys, sees } = await terminal();
  await play(`expedition ${firstRulesOn('b')}`);
  keys('1', '2', '3', '4', 'Right', '.', 'Right', 'Right');
  await sees(/A held key stops here/);
  keys('.', 'Right', '.', 'Right');
  await sees(/24 oil[\s\S]*costs about \d+ health[\s\S]*Press\s+Enter/);
  keys('Enter');
  await sees(/23 oil[\s\S]*Victory/);
});

test.each(quickSample(['x', 'd', 's', 'n'], 4))('in a descent, %s does not confirm itself at any pace', async (key) => {
  const { play, keys, sees } = await terminal();
  await play(`expedition ${firstRulesOn('oak')}`);
  keys('1', '2', '3', '4', key);
  await sees(/Press\s+Enter/);
  await sleep(200);
  keys(key, key, key, 'BSpace', 'Enter');
  await sees(/seed oak +Floor 1 of 5, 26 oil[\s\S]*Nothing is changed/);
});

test('at a prompt, a detour and a flight wait for yes', async () => {
  const { type, sees, play } = await terminal();
  type(`"$TEST_NODE" "$TEST_BIN" expedition --plain ${firstRulesOn('oak')}`);
  await sees(/^>$/m);
  for (const line of ['take 1 2 3 4', 'detour', 'no']) type(line);
  await sees(/loses 4\s+health[\s\S]*Nothing is changed/);
  for (const line of ['detour', 'yes']) type(line);
  await sees(/Floor 2 of 5, 14 oil/);
  type('quit');
  await sees(/ready>\s*$/);
  type('clear');
  await play('knights --rules campaign --seed 7');
  for (const line of ['party 1', 'quest', '1', '1', 'flee all']) type(line);
  await sees(/half the haul\. The quest ends/);
  type('yes');
  await sees(/Day 2 of 10/);
});

test('Tunnel takes the mouse, so that the wheel is no arrow, and no form of report is read as keys', async () => {
  const { play, keys, sees, tmux } = await terminal();
  await play('tunnel --blue 2 --orange 2');
  expect(tmux('display', '-p', '#{mouse_any_flag}').trim()).toBe('1');
  keys('Left');
  // In the oldest form, column 85 and row 81 are the letters u and q.
  tmux('send-keys', '-l', '\x1b[<64;9;9M\x1b[M`uq\x1b[96;10;5M');
  keys('Up');
  await sees('2 moves, par 8');
});

test("a student's member is chosen by the letter of a command, on a board that counts from 0", async () => {
  const { play, keys, sees } = await terminal();
  const work = folder();
  const fire = readFileSync('test/fixtures/extra-credit/fire.ts', 'utf8').replaceAll(/'P(?=['.])/g, "'R");
  cpSync('src/workshop/assignments/caves/model', work, { recursive: true });
  writeFileSync(join(work, 'extra.ts'), fire);
  await play(`workshop play caves ${work} --seed 1`);
  await sees(/Adventurer +0,0[\s\S]*1 +redo/);
  keys('r', 'Right');
  await sees(/Penguin steps east to row 1, column 1/);
  keys('u', '1');
  await sees(/1 move[\s\S]*Penguin +1,1/);
});

test("a student's Tunnel shows his error and his log, and goes on when he mends the file", async () => {
  const { play, keys, sees, screen } = await terminal();
  const model = readFileSync(
    new URL('../../src/workshop/assignments/tunnel/model/mine-tunnel.ts', import.meta.url),
    'utf8',
  );
  const slip = "enterCave(): boolean { console.log('going in'); throw new Error('oops');";
  const path = file('mine-tunnel.ts', model.replace('enterCave(): boolean {', slip));
  await play(`workshop play tunnel ${join(path, '..')} --level 1`);
  keys('Left', 'Up');
  await sees(/log: going in[\s\S]*mine-tunnel.ts, line \d+: .*oops/);
  expect(screen()).not.toMatch(/hint|\bpar\b/i);
  writeFileSync(path, model);
  keys('Up', 'Right', 'Down');
  await sees(/4 moves[\s\S]*past each other/);
});

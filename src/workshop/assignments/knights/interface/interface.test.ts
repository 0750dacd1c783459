import { expect, test } from 'vitest';
import { machine } from '../../../../../test/support/workshop.js';
import { Sandbox } from '../../../sandbox/sandbox.js';
import { assignment } from '../index.js';

test("the interface returns the view's lines, the stored text, and each call of the view as data", async () => {
  const sandbox = await Sandbox.open(machine, assignment, assignment.model);
  sandbox.restart('a game');
  const send = (line) => sandbox.call('send', line).value;
  const opened = sandbox.call('open', 'MOB,Rat,1,5,0,D4\nFORTUNE,Axe,2,1,9,D12\n', 'Osric,30,14,2,D8,5\n').value;
  expect(opened).toEqual({ lines: [expect.stringContaining('quest')], goesOn: true, told: [{ method: 'printHelp' }] });
  send('set active 1');
  const { lines, told } = send('quest');
  const osric = { key: 0, name: 'Osric', hp: 32, maxHP: 32, armor: 15, hit: 11, die: 'D12', xp: 5, fortune: 'Axe' };
  const rat = { key: 1, name: 'Rat', hp: 1, maxHP: 1, armor: 5, hit: 0, die: 'D4' };
  const fallen = { ...rat, hp: 1 - told[2].damage };
  expect(told).toEqual([
    { method: 'printFortunes', knights: [osric] },
    { method: 'printBattle', monsters: [rat], knights: [osric] },
    { method: 'printAttack', attacker: osric, defender: fallen, damage: expect.any(Number) },
    { method: 'printFallen', fighter: fallen },
    { method: 'askToContinue' },
  ]);
  expect(lines).toContain('Rat falls.');
  send('n');
  expect(send('save').stored).toBe('Osric,30,14,2,D8,6\n');
  expect(send('bye')).toEqual({ lines: [], goesOn: false, told: [] });
});

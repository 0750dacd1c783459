import { expect, test } from 'vitest';
import { Session } from '../../core/session.js';
import { noPaint } from '../../core/text/paint.js';
import { ExpeditionController } from '../controller.js';
import { Expedition } from '../index.js';
import { Sheets } from './sheets.js';

const WIDTH = 80;

test('the sheets of a muster and of a floor name everyone, and fit 80 columns', () => {
  const controller = new ExpeditionController(new Session(Expedition.start({ seed: 'oak', lord: 5 })));
  const sheets = new Sheets(controller.book, noPaint, false);
  const muster = controller.state.view;
  const offer = [...sheets.muster(muster, WIDTH), ...sheets.rung(muster, WIDTH), ...sheets.lord(muster, WIDTH)];
  for (const { name } of muster.offered) expect(offer.join(' ')).toContain(name.split(' ')[0]);
  for (const { name } of [...muster.rungRules, muster.lord]) expect(offer.join(' ')).toContain(name);

  controller.play([1, 2, 3, 4].map((id) => `take ${id}`));
  const { view } = controller.state;
  const line = sheets.line(view, WIDTH, controller.forecast());
  for (const { hp, maxHp } of view.file) expect(line.join(' ')).toContain(`${hp}/${maxHp}`);
  const trips = sheets.trips(view, controller.trips, ({ goal }) => `go ${goal}`);
  for (const goal of ['X', 'Y', 'Z', 'stair']) expect(trips.join(' ')).toContain(`go ${goal}`);
  expect(sheets.standing(view)).toMatch(/^Floor 1 of 5, \d+ oil, level 1/);
  const all = [...offer, ...line, ...trips, ...sheets.links(view, WIDTH), ...sheets.chest(view, WIDTH)];
  expect(all.filter((row) => row.length > WIDTH)).toEqual([]);
});

test('only a trip that is too wide loses its name', () => {
  const controller = new ExpeditionController(new Session(Expedition.start({ seed: 'k47k2m', lord: 1 })));
  controller.run('take 1 2 3 4');
  const sheets = new Sheets(controller.book, noPaint, false);
  const rows = sheets.trips(controller.state.view, controller.trips, ({ sign }) => sign, 60);
  expect(rows[0]).toMatch(/^X +-40 oil/);
  expect(rows.at(-1)).toMatch(/^\$ +stair +\+4 oil$/);
  expect(rows.filter((row) => row.length > 60)).toEqual([]);
});

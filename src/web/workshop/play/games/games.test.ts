import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { edited, machine } from '../../../../../test/support/workshop.js';
import { ASSIGNMENTS } from '../../../../workshop/assignments/list.generated.js';
import { Table } from '../../worker/table.js';
import { DialogueGame } from './dialogue-game.js';

/** Stands in for the page's thread. `replaceWorker` does what the watchdog does. */
async function seatAt(name, choice) {
  const assignment = await ASSIGNMENTS[name]();
  const play = await assignment.play();
  const newTable = () => new Table(machine, assignment, play);
  let table = newTable();
  const files = signal(assignment.model);
  const seat = { thread: { ask: (question) => question(table) }, work: { files }, choice: { seed: 's', ...choice } };
  return { seat, files, newTable, replaceWorker: () => (table = newTable()) };
}

test.for(Object.keys(ASSIGNMENTS))('every game that the browser offers for %s can begin', async (name) => {
  const play = await (await ASSIGNMENTS[name]()).play();
  const titles = Object.values(play.offers).map((offer) => play.begin({ ...offer, seed: 's' }).title);
  expect(titles).not.toHaveLength(0);
  expect(titles).not.toContain('');
});

test('a new worker goes on from the moves that the page has kept', async () => {
  const { seat, files, newTable } = await seatAt('tunnel', { blue: 2, orange: 1 });
  const request = { files: files.value, choice: seat.choice, played: ['left', 'enter'] };
  const { game } = await newTable().command(request, 'right');
  expect(game).toMatchObject({ played: ['left', 'enter', 'right'], state: { view: { cave: 'O', side: 'right' } } });

  const broken = edited(files.value, ['mine-tunnel.ts', 'enterCave(): boolean {', 'enterCave() { throw Error("x");']);
  const answer = await newTable().command({ ...request, files: broken }, 'right');
  expect(answer).toEqual({ reply: expect.objectContaining({ code: 'fault', place: expect.anything() }) });
});

test("the moves of a visitor's game don't join the student's own game", async () => {
  const { seat, files, newTable } = await seatAt('tunnel', { blue: 2, orange: 1 });
  const table = newTable();
  const play = async (played, line) => (await table.command({ ...seat, files: files.value, played }, line)).game.played;
  await play([], 'left');
  expect(await play([], 'right')).toEqual(['right']);
  expect(await play(['left'], 'look')).toEqual(['left']);
});

test('a repeated look-up changes nothing, so a screen that asks after each change comes to rest', async () => {
  const game = new DialogueGame((await seatAt('knights', {})).seat);
  await game.reload();
  await game.send('ls', { isLookUp: true });
  const exchanges = game.exchanges.value;
  await game.send('ls', { isLookUp: true });
  expect(game.exchanges.value).toBe(exchanges);
});

test("a spreadsheet can't run the text that a student's code stores", async () => {
  const { seat, files } = await seatAt('knights', {});
  const text = 'Kay,30,-1,+2,-\n=1+1,"@A1";-A1\t+A1\n';
  files.value = edited(files.value, [
    'csv-game-data.ts',
    'save(): string {',
    `save() { return ${JSON.stringify(text)};`,
  ]);
  const game = new DialogueGame(seat);
  await game.reload();
  await game.send('save');
  expect(game.exchanges.value[1].stored).toBe(`Kay,30,-1,+2,-\n'=1+1,"'@A1";'-A1\t'+A1\n`);
});

test('a dialogue outlives its worker and a broken edit, and an undo passes over look-ups', async () => {
  const { seat, files, replaceWorker } = await seatAt('knights', {});
  const game = new DialogueGame(seat);
  const lines = () => game.exchanges.value.map(({ line }) => line);
  await game.reload();
  await game.send('set active 1');
  await game.send('quest');
  const battle = game.exchanges.value[2].lines;
  replaceWorker();
  await game.send('ls', { isLookUp: true });
  expect(game.exchanges.value[2].lines).toEqual(battle);

  const good = files.value;
  files.value = edited(good, ['combat-engine.ts', 'runBattle(): boolean {', 'runBattle() { throw Error("x");']);
  await game.reload();
  expect(game.aftermath.value.place.file).toBe('combat-engine.ts');
  expect(lines()).toEqual(['', 'set active 1', 'quest', 'ls']);
  await game.rewind('undo');
  expect(lines()).toEqual(['', 'set active 1']);
  expect(game.aftermath.value.fault).toBeUndefined();

  files.value = good;
  await game.send('quest');
  expect(game.exchanges.value[2].lines).toEqual(battle);
});

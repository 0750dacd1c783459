import { readdirSync, readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { violations } from '../support/axe.js';
import { expect, part, slowTest, test } from '../support/browser.js';
import { file, json, run } from '../support/command.js';

const TUNNEL = '#/workshop/tunnel';
const FULL =
  "IDBObjectStore.prototype.put = Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }";

const editorOf = ({ page }) => page.getByRole('textbox', { name: /^The code of/ });
const shown = (tab, text) => expect(editorOf(tab)).toContainText(text);
const textOf = (zip, name) => strFromU8(unzipSync(zip)[name]);
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, typeof text === 'string' ? strToU8(text) : text]),
    ),
  );

/** Returns an assignment's model answer, with a comment at the top of each file. */
function answer(assignment, comment) {
  const folder = `src/workshop/assignments/${assignment}/model`;
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, `// ${comment}\n${readFileSync(`${folder}/${name}`)}`]),
  );
}

async function type(tab, text) {
  await editorOf(tab).press('ControlOrMeta+Home');
  await tab.page.keyboard.insertText(`// ${text}\n`);
}

async function downloaded({ page, click }, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), click(button)]);
  return readFileSync(await download.path());
}

async function pick({ click, upload }, files) {
  await click(/^(My work|These files)$/);
  await upload(files);
}

test('a key survives a reload and starting again, and is in the hand-in', async ({ visit }) => {
  const tab = await visit(TUNNEL);
  await type(tab, 'mine');
  await tab.page.reload();
  await shown(tab, '// mine');
  await tab.click('My work', 'Start again', 'Start again');
  await expect(editorOf(tab)).not.toContainText('// mine');
  await tab.click('My work', 'Earlier versions');
  await expect(tab.page.getByRole('region', { name: 'Preview' }).locator('mark')).toHaveText('// mine');
  await tab.click('Restore this version');
  await shown(tab, '// mine');
  await tab.click('Hand in');
  await expect(tab.page.getByRole('dialog')).toContainText(/\d+ of \d+ checks pass.*do not pass yet.*mine-tunnel\.ts/);
  const zip = await downloaded(tab, 'Download tunnel.zip');
  expect(Object.keys(unzipSync(zip))).toEqual(expect.arrayContaining(['README.md', 'tsconfig.json', 'console.d.ts']));
  expect(textOf(zip, 'mine-tunnel.ts')).toMatch(/^\/\/ mine\n/);
});

slowTest('a crashed tab loses nothing, and two tabs follow each other', async ({ visit }) => {
  const one = await visit(TUNNEL);
  const two = await one.newTab(TUNNEL);
  await type(one, 'first');
  await shown(two, '// first');
  await type(two, 'second');
  const crashed = two.page.waitForEvent('crash');
  (await two.context.newCDPSession(two.page)).send('Page.crash').catch(() => undefined);
  await crashed;
  await shown(await one.newTab(TUNNEL), '// second// first');
  await expect(one.page.getByText('changed in two places')).toHaveCount(0);
});

slowTest(
  'with full storage the page says so, offers a zip, and stores the work when there is room',
  async ({ visit }) => {
    const tab = await visit(TUNNEL);
    await tab.page.evaluate(`window.put = IDBObjectStore.prototype.put; ${FULL}; 0`);
    await type(tab, 'in danger');
    await tab.says('only in this tab');
    expect(textOf(await downloaded(tab, 'Download'), 'mine-tunnel.ts')).toContain('in danger');
    await tab.page.evaluate('IDBObjectStore.prototype.put = window.put; 0');
    await tab.says('is stored again');
    await tab.page.reload();
    await shown(tab, '// in danger');
  },
);

slowTest("a teacher looks at a student's zip, and her own work and score stay", async ({ visit }) => {
  const tab = await visit(TUNNEL);
  const scores = () => tab.page.evaluate(() => localStorage['underhall/work-scores']);
  await type(tab, 'teacher');
  await expect.poll(scores).toBeDefined();
  const before = await scores();
  await pick(tab, { 'ada.zip': zipOf(answer('tunnel', 'by Ada')) });
  await tab.click('Look at it');
  await tab.says('You are looking at ada.zip');
  await tab.shows('passed');
  await type(tab, 'a remark');
  const question = tab.page.waitForEvent('dialog').then((dialog) => dialog.accept());
  await Promise.all([tab.page.reload(), question]);
  await shown(tab, '// a remark// by Ada');
  expect(await scores()).toBe(before);
  await pick(tab, { 'ada.zip': zipOf(answer('tunnel', 'by another Ada')) });
  await tab.click('Look at it');
  await editorOf(tab).press('ControlOrMeta+z');
  await shown(tab, '// by another Ada');
  await tab.click('Return to them');
  await shown(tab, '// a remark// by Ada');
  await tab.click('Back to my work');
  await editorOf(tab).press('ControlOrMeta+z');
  await shown(tab, '// teacher');
  await expect(editorOf(tab)).not.toContainText('Ada');
});

slowTest('dropped files become the work, which the terminal marks, and that can be undone', async ({ visit }) => {
  const tab = await visit(TUNNEL);
  await type(tab, 'mine');
  await tab.open('#/');
  await tab.drop({ 'README.md': '# Notes', ...answer('tunnel', 'dropped') });
  await tab.click('Make it my work');
  await shown(tab, '// dropped');
  await tab.click('Undo');
  await shown(tab, '// mine');
  await tab.drop(answer('tunnel', 'dropped'));
  await tab.click('Make it my work', 'Hand in');
  await tab.says('That is full marks.');
  await tab.page.getByLabel('Your name').fill(' Zoe/Byron ');
  expect(await violations(tab.page, 'dialog')).toEqual([]);
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.keys('Enter')]);
  const zip = file(download.suggestedFilename(), readFileSync(await download.path()));
  expect(run(['workshop', 'check', 'tunnel', zip]).status).toBe(0);
  const [{ name, score, outOf }] = json(['workshop', 'mark', 'tunnel', zip]);
  expect([name, score, score > 0]).toEqual(['Zoe_Byron-tunnel', outOf, true]);
  await tab.page.reload();
  await tab.click('Hand in');
  await tab.says('Download Zoe_Byron-tunnel.zip');
});

slowTest('notices replace each other and move nothing, and one button undoes Start again later', async ({ visit }) => {
  const tab = await visit('#/workshop/caves', { viewport: { width: 1366, height: 768 } });
  const notices = tab.page.locator(part('notice'));
  await editorOf(tab).waitFor();
  await tab.drop(answer('caves', 'mine'));
  await tab.click('Make it my work');
  await tab.page.reload();
  await tab.shows('passed');
  await expect(notices).toHaveCount(0);
  await tab.click('My work', 'Start again');
  await expect(tab.button('Keep my work')).toBeFocused();
  await tab.click('Start again', 'Hand in');
  await tab.says('These files are still the starter.');
  await downloaded(tab, 'Download caves.zip');
  await expect(notices).toHaveText([/Downloaded caves.zip/]);
  expect((await tab.page.locator('main').boundingBox()).y).toBe(0);
  await tab.click('My work', 'Earlier versions', 'Restore all 7 files');
  await tab.shows('passed');
});

slowTest('Safari warns a student who comes back that it erases unused sites', async ({ visit }) => {
  const before = `Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    if (navigator.storage) navigator.storage.persist = async () => false;`;
  const tab = await visit(TUNNEL, { before });
  await type(tab, 'mine');
  await tab.page.reload();
  await tab.says('after seven days without a visit');
});

slowTest("a damaged zip, a class's zip and another assignment's zip each get an answer", async ({ visit }) => {
  const tab = await visit(TUNNEL);
  await pick(tab, { 'ada.zip': 'not a zip' });
  await tab.says('the zip is damaged');
  await tab.keys('Escape');
  const handIns = ['Ada', 'Ben'].map((name, id) => [
    `${name}_${id}_assignsubmission_file_/caves.zip`,
    zipOf(answer('caves', name)),
  ]);
  await pick(tab, { 'class.zip': zipOf(Object.fromEntries(handIns)) });
  await tab.click('Open it in Caves');
  await tab.page.getByLabel('Hand-in').selectOption('Ben_1');
  expect(await violations(tab.page, 'dialog')).toEqual([]);
  await tab.click('Look at it');
  await shown(tab, '// Ben');
});

slowTest(
  'a backup takes work to another browser, and a file that was changed in both keeps both texts',
  async ({ visit }) => {
    const [there, here] = [await visit(TUNNEL), await visit(TUNNEL)];
    await type(here, 'here');
    await type(there, 'there');
    await there.menu('Saved games');
    const backup = { 'backup.json': await there.downloaded(() => there.click('Export all')) };
    await here.drop(backup);
    await here.says('You changed mine-tunnel.ts both here and there');
    await shown(here, '// there');
    await here.drop(backup);
    await here.says('Workshop files were here already');
    await here.keys('Escape');
    await here.click('My work', 'Earlier versions');
    await expect(here.page.getByRole('region', { name: 'Preview' })).toContainText('// here');
    expect(await violations(here.page, 'dialog')).toEqual([]);
  },
);

import { expect, test } from 'vitest';
import { Session } from '../core/session.js';
import { Expedition, expeditionWith } from '../expedition/index.js';
import { CavesGame, cavesWith } from '../games/caves/index.js';

test.each([
  ['empty', '', 'unnamed'],
  ['too long', 'n'.repeat(300), 'n'.repeat(200)],
  ['unprintable', 'a\tb', 'a\ufffdb'],
])("a mod's saves open again though its name is %s", (_, name, kept) => {
  const mod = { name, terrain: { ice: { sign: '~' } }, traits: {} };
  const reopened = (kind, game) => Session.open(kind, new Session(game).save()).game;
  expect(reopened(cavesWith(mod), new CavesGame({ board: ['A~$'] }, mod)).setup.mod).toBe(kept);
  expect(reopened(expeditionWith(mod), Expedition.start({ seed: 'oak' }, mod)).setup.mod).toBe(kept);
});

import { CATALOG, gameOfSave } from '../../src/catalog.js';
import { Session } from '../../src/index.js';

const kinds = {};
for (const [name, { load }] of Object.entries(CATALOG)) kinds[name] = (await load()).kind;

/** Opens a save of any game. */
export const open = (text) => Session.open(kinds[gameOfSave(text)], text);

import { MAX_SAVE_BYTES } from '../../core/save.js';
import { KNIGHTS } from '../../games/knights/definition.js';
import { OwnRoster } from '../../games/knights/own-roster.js';
import { tryParseFile } from '../io/files.js';
import { anySeed } from '../io/flags.js';
import { listSaves } from '../saves/home.js';
import { recordFile } from '../saves/record-file.js';

/** This word stands for the player's own roster in the names of its saves. */
export const OWN = 'own';

let roster: OwnRoster | undefined;

export function ownRoster(): OwnRoster {
  if (roster) return roster;
  roster = new OwnRoster(recordFile, anySeed() + anySeed());
  for (const path of listSaves(`${KNIGHTS.name}-${OWN}_`))
    tryParseFile(path, (text) => roster?.carryOver(text), MAX_SAVE_BYTES);
  return roster;
}

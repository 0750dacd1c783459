import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isQuit, printable } from '../../core/text/format.js';
import { Dialogue, type Turn } from '../../workshop/play/dialogue.js';
import type { Replayer } from '../../workshop/play/replayer.js';
import type { Choice, Play } from '../../workshop/playing.js';
import { faultOf, isFolder } from '../io/files.js';
import { eachLine } from '../io/input.js';
import { paint, warn, writeJSON, writeLines } from '../io/output.js';
import { unusedName, writeWhole } from '../io/replace.js';
import { AFTER_A_FAULT, failedStart, logLines } from './play-words.js';

/** Passes each typed line to the student's own menu or controller, and shows what it prints. Throws `InputError`. */
export async function playDialogue(
  { replayer, play, folder }: { replayer: Replayer; play: Play; folder: string },
  choice: Choice,
  json = false,
): Promise<void> {
  const opening = play.begin(choice);
  opening.warnings?.forEach(warn);
  const dialogue = new Dialogue(replayer, play, opening);
  const store = storeIn(isFolder(folder) ? folder : '.', play.dialogue?.savesAs ?? 'saved.txt');
  const show = ({ lines, goesOn, stored, printed, fault, place, note }: Turn): void => {
    const saved = stored === undefined ? undefined : store(stored);
    const message = fault ?? [note, saved].filter(Boolean).join(' ');
    const remarks = fault ? [paint('bad', fault), AFTER_A_FAULT] : message ? [paint('quiet', message)] : [];
    const all = [...logLines(printed), ...lines, ...remarks];
    if (json) writeJSON({ ok: !fault, message, lines, goesOn, printed, place });
    else if (all.length > 0) writeLines(all);
  };

  const first = await dialogue.open();
  if (first.fault) throw failedStart(first.fault, first);
  show(first);
  await eachLine(async (line) => {
    const turn = await dialogue.send(line);
    show(turn);
    // The player must be able to leave, even if the student's code can't read the line.
    return turn.goesOn && !(turn.fault && isQuit(line));
  }, '> ');
}

/** Returns a function that saves a text and says where. It makes a new file, and later replaces only that file. */
function storeIn(folder: string, name: string): (text: string) => string {
  let own: string | undefined;
  return (text) => {
    const path = own ?? unusedName((number) => join(folder, number > 1 ? name.replace('.', `-${number}.`) : name));
    const cause = faultOf(() => (own ? writeWhole(path, text) : writeFileSync(path, text, { flag: 'wx' })));
    if (!cause) own = path;
    return printable(cause ? `Can't write ${path}: ${cause}.` : `Your text is saved in ${path}.`);
  };
}

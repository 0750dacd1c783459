import { expect, test } from 'vitest';
import { Session } from '../../../core/session.js';
import { KnightsGame } from '../classic/game.js';
import { KNIGHTS } from '../definition.js';
import { CSVGameData } from './csv-game-data.js';
import { withXp } from './roster-text.js';

/** What `save` writes when the first knight has won 5 XP, and the game has been saved and opened again. */
function savedRoster(text) {
  const data = CSVGameData.parse({ roster: { name: 'r.csv', content: Buffer.from(text) } });
  data.knights[0].addXp(5);
  return Session.open(KNIGHTS, new Session(new KnightsGame(data)).save()).game.data.serialize();
}

// Each text has {before|after} wherever it must change.
test.each(
  Object.entries({
    'a header, ids, traits and notes':
      'Id,Name,XP,HP,AC,Hit,Die,Trait,Notes\n7,Kay,{2|7},30,14,+1,d8,bow,"tall, ""kind"""\n',
    'a mark, semicolons and CRLF': '\ufeff"Kay";30,0;14;-1;1d8;{1 200|1205}\r\nRené;30;14;1;D8;1 200\r\n',
    'its accents, behind a mark': '{|\ufeff}René,30,14,1,D8,{0|5}',
    'quotes and spaces': ' "Kay, Sir" , "30" , "14" , "1" , "D8" , "{2|7}" ,,\rBors,30,14,1,D8\n',
    'tabs and empty cells': '\tKay\t30\t14\t1\tD8\t{|5}\t\t\n\tBors\t30\t14\t1\tD8\t3\t\t\n',
    'a title, comments and sep=': 'sep=;\nSpring\n\n# a "note\n#1 Kay;30;14;1;D8;{0|5}\n#Old;1;1\n\n',
    'notes over two lines': 'Notes,Name,HP,AC,Hit,Die,XP\r\n"one\ntwo",Kay,30,14,1,D8,{0|5}\r\n,Bors,30,14,1,D8,1\r\n',
    'no XP': 'Kay,30,14,1,D8{|,5}\nBors,30,14,1,D8{|,0}\x1a',
    'a header with no XP': 'Name,HP,AC,Hit,Die,Notes{|,XP}\nKay,30,14,1,D8{|,,5}\nBors,30,14,1,D8,old{|,0}\n',
    'two knights of one name': 'Kay,30,14,1,D8,{1|6}\nKay,30,14,1,D8,1\n',
    formulas: `{|'}=Title\nName,HP,AC,Hit,Die,XP,Trait,Notes\n{|'}@Kay,30,14,-1,D8,{0|5},-,"{|'}=1+1"\n'=Bors,30,14,1,D8,0,, {|'}-A1\n`,
  }),
)('a saved roster keeps %s', (_, text) => {
  const [before, after] = ['$1', '$2'].map((side) => text.replace(/\{(.*?)\|(.*?)\}/g, side));
  expect(savedRoster(before)).toBe(after);
  const reread = CSVGameData.parse({ roster: after });
  expect(reread.knights[0].xp).toBe(CSVGameData.parse({ roster: before }).knights[0].xp + 5);
  expect(reread.serialize()).toBe(after);
});

test('XP is not written into a text that has other knights, or none', () => {
  const { knights } = CSVGameData.parse({ roster: 'Kay,30,14,1,D8,5' }).records;
  expect(withXp('Kay,31,14,1,D8,0', knights)).toBeUndefined();
  expect(withXp('shopping list', knights)).toBeUndefined();
});

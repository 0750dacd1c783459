// Another face for Knights: a view that keeps only the high points of a quest. The rules are untouched.
import { CSVGameData, describeEvent, GameController } from 'underhall/knights';

/** @import { GameView, KnightsView, Report } from 'underhall/knights' */

/** @implements {GameView} */
class Chronicler {
  /**
   * @param {Report} report
   * @param {KnightsView} state
   */
  show(report, state) {
    if (report.type === 'refused') console.log(`Alas! ${report.message}`);
    if (report.type !== 'played') return;
    for (const event of report.events) {
      if (event.type === 'monster-fell') console.log(`Sing of ${state.knights[event.knight - 1]?.name}!`);
      if (event.type === 'battle' || event.type === 'battle-ended') console.log(describeEvent(event, state));
    }
  }
}

// For a file of your own: roster: { name: 'class.csv', content: readFileSync('class.csv') }
const data = CSVGameData.parse({ roster: 'Name;HP;Armour;Hit;Die\nWenna;80;17;4;d12\nTalan;70;18;5;d10' });
const controller = GameController.newGame(data, new Chronicler(), { seed: 'oak' });
for (const command of ['quest', 'set active wenna', 'set active talan', 'quest', 'n']) controller.execute(command);
console.log(data.serialize());

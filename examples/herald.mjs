// A mod: a Knights view that adds a herald's cry to the usual text.
//   underhall knights --mod herald.mjs
import { ConsoleView } from 'underhall/knights';

/** @import { KnightsView, Report } from 'underhall/knights' */

class Herald extends ConsoleView {
  /**
   * @param {Report} report
   * @param {KnightsView} state
   */
  show(report, state) {
    super.show(report, state);
    if (report.type !== 'played') return;
    for (const event of report.events) {
      if (event.type !== 'monster-fell') continue;
      const knight = state.knights.find(({ id }) => id === event.knight);
      console.log(`Hear ye! ${knight?.name} has felled a foe!`);
    }
  }
}

export default { view: Herald };

// A mod: an Adventurer who leaps a pit, and lands in the cave beyond it.
//   underhall caves --mod leaper.ts
import { Adventurer, type Cave, type Direction } from 'underhall/caves';

class Leaper extends Adventurer {
  override readonly name: string = 'Leaper';
  override readonly picture = '🐸';
  override readonly rule = 'She jumps over one pit.';

  protected override destination(from: Cave, direction: Direction): Cave | undefined {
    const ahead = super.destination(from, direction);
    if (ahead?.kind !== 'pit') return ahead;
    return super.destination(ahead, direction);
  }
}

export default { cast: { A: Leaper } };

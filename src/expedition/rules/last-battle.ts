// Three things change the last battle before it begins: the knights' levels, the lairs that they leave behind, and the
// oil that they throw.

import { expected } from '../../core/errors.js';
import { MAX_FIGURE } from '../../games/knights/model/attributes.js';
import type { ExpeditionView, FoeView, LordView } from '../model/view.js';

type Outlook = Pick<ExpeditionView, 'lord' | 'terms' | 'lairs'>;

/** Returns the lord's side after the knights have gained a level. The champion is the first of its monsters. */
export function afterLevel({ lord, terms }: Pick<Outlook, 'lord' | 'terms'>): LordView {
  const champion = expected(lord.monsters[0]);
  const maxHp = Math.min(MAX_FIGURE, Math.round(champion.maxHp * (1 + terms.rivalry)));
  return { ...lord, monsters: lord.monsters.with(0, { ...champion, maxHp, hp: maxHp }) };
}

/** Returns the health that the lord gains if these lairs are left behind. */
export function tributeOf({ lord, terms, lairs }: Outlook): number {
  const { maxHp } = expected(lord.monsters.at(-1));
  return Math.min(MAX_FIGURE - maxHp, Math.round(maxHp * terms.tribute * lairs.length));
}

export function afterTribute(outlook: Outlook): LordView {
  const { lord } = outlook;
  const self = expected(lord.monsters.at(-1));
  const maxHp = self.maxHp + tributeOf(outlook);
  return { ...lord, monsters: lord.monsters.with(-1, { ...self, maxHp, hp: maxHp }) };
}

/** Returns the last battle's monsters, after the lairs are left and `oil` is thrown. The lord keeps 1 health or more. */
export function afterOil(outlook: Outlook, oil: number): readonly FoeView[] {
  const { monsters } = afterTribute(outlook);
  const lord = expected(monsters.at(-1));
  return monsters.with(-1, { ...lord, hp: Math.max(1, lord.hp - Math.round(oil * outlook.terms.burn * lord.maxHp)) });
}

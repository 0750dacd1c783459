import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { figure } from '../../../core/text/format.js';
import { SIDES } from '../../../games/knights/model/attributes.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import { fold } from '../../../games/knights/model/names.js';
import { Icon } from '../../art/icon.js';
import { Button } from '../../ui/buttons.js';
import { KnightCard, KnightGrid } from '../common/roster.js';
import styles from './roster-search.module.css';

const PAGE = 60;

const ORDERS = {
  Roster: (a, b) => a.id - b.id,
  Name: (a, b) => a.name.localeCompare(b.name),
  Health: (a, b) => b.maxHp - a.maxHp,
  Armor: (a, b) => b.armor - a.armor,
  Hit: (a, b) => b.hitModifier - a.hitModifier,
  Damage: (a, b) => SIDES[b.damageDie] - SIDES[a.damageDie],
  XP: (a, b) => b.xp - a.xp,
} satisfies Record<string, (a: KnightView, b: KnightView) => number>;
type Order = keyof typeof ORDERS;

interface RosterProps {
  knights: readonly KnightView[];
  party: readonly number[];
  onToggle(knight: KnightView): void;
}

export function RosterSearch({ knights, party, onToggle }: RosterProps): JSX.Element {
  const [search, setSearch] = useState('');
  const [order, setOrder] = useState<Order>('Roster');
  const [most, setMost] = useState(PAGE);
  const found = useMemo(() => {
    const wanted = fold(search);
    return knights.filter(({ name }) => !wanted || fold(name).includes(wanted)).sort(ORDERS[order]);
  }, [knights, search, order]);

  return (
    <>
      <div class={clsx('row', styles.filter)}>
        <h2>The roster</h2>
        <label>
          <Icon name="search" />
          <input
            type="search"
            aria-label="Search the roster"
            placeholder="Search"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </label>
        <label>
          <Icon name="arrow-down-wide-narrow" />
          <select aria-label="Sort by" value={order} onChange={(event) => setOrder(event.currentTarget.value as Order)}>
            {Object.keys(ORDERS).map((name) => (
              <option key={name} value={name}>
                By {name === 'XP' ? name : name.toLowerCase()}
              </option>
            ))}
          </select>
        </label>
      </div>
      <KnightGrid>
        {found.slice(0, most).map((knight) => (
          <KnightCard
            key={knight.id}
            knight={knight}
            note={`${figure(knight.xp)} XP`}
            picked={party.includes(knight.id)}
            onClick={() => onToggle(knight)}
          />
        ))}
        {found.length === 0 && <p class="quiet">No knight has that name.</p>}
        {found.length > most && (
          <Button onClick={() => setMost(most + PAGE)}>Show more of {figure(found.length)}</Button>
        )}
      </KnightGrid>
    </>
  );
}

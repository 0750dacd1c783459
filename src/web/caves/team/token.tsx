import './person.css';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { isUsualLetter, type Letter, type UsualLetter } from '../../../games/caves/rules/team.js';
import { coatOf, Rules } from '../board/rules.js';
import { Adventurer } from './adventurer.js';
import { Filler } from './filler.js';
import { Miner } from './miner.js';
import { Newcomer } from './newcomer.js';

export const FIGURES: Readonly<Record<UsualLetter, () => JSX.Element>> = { A: Adventurer, M: Miner, F: Filler };

/** A square of 100 units, in a member's colour. */
export function Drawing({ letter, children }: { letter: Letter; children: ComponentChildren }): JSX.Element {
  return (
    <span class="token" style={coatOf(letter, useContext(Rules))}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        {children}
      </svg>
    </span>
  );
}

/** A member's figure. */
export function Token({ letter }: { letter: Letter }): JSX.Element {
  const sign = useContext(Rules).findSign(letter);
  return useMemo(() => {
    const Figure = isUsualLetter(letter) && !sign?.picture ? FIGURES[letter] : () => sign && <Newcomer of={sign} />;
    return (
      <Drawing letter={letter}>
        <Figure />
      </Drawing>
    );
  }, [letter, sign]);
}

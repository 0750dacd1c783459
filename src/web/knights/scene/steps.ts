import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { AttackEvent } from '../../../games/knights/model/events.js';
import type { Sound } from '../../ui/sound.js';
import type { SceneEvent } from './tableau.js';

/** A step is one picture of a battle. Each attack makes two steps: the swing, and then the hit or the miss. */
export interface BattleStep {
  /** This many of the battle's events are already shown on screen. */
  readonly shown: number;
  /** The step lasts this long at the normal speed. The animations in actor.module.css are timed to fit. */
  readonly ms: number;
  readonly attack?: AttackEvent;
  readonly landed?: boolean;
  readonly sound?: Sound;
}

const MS = { walkOn: 700, resume: 60, swing: 190, miss: 170, hit: 270, fall: 650, result: 1400 };

export function stepsOf(events: readonly SceneEvent[]): BattleStep[] {
  const steps: BattleStep[] = [];
  let ending: BattleStep = { shown: events.length, ms: 0 };
  for (const [at, event] of events.entries()) {
    if (event.type === 'battle-ended')
      ending = { shown: events.length, ms: MS.result, sound: event.result === 'victory' ? 'win' : 'defeat' };
    if (event.type !== 'attack') continue;
    if (steps.length === 0) steps.push({ shown: at, ms: event.round === 1 ? MS.walkOn : MS.resume });
    const sound = event.hp === 0 ? 'fall' : event.damage > 0 ? 'hit' : 'miss';
    // If the next event says that a fighter was defeated, that event is shown together with this attack.
    const shown = at + (events[at + 1]?.type.endsWith('-fell') ? 2 : 1);
    steps.push(
      { shown: at, ms: MS.swing, attack: event },
      { shown, ms: MS[sound], attack: event, landed: true, sound },
    );
  }
  return [...steps, ending];
}

/** Returns the step to show now. `pace` multiplies the length of each step. Time stops while the tab is hidden. */
export function useStep(events: readonly SceneEvent[], pace: number, skipped: boolean, onDone: () => void): BattleStep {
  const steps = useMemo(() => stepsOf(events), [events]);
  const [place, setPlace] = useState({ steps, index: 0 });
  const index = skipped ? steps.length - 1 : place.steps === steps ? place.index : 0;
  const step = steps[index] as BattleStep;

  useLayoutEffect(() => {
    if (skipped) return undefined;
    const advance = index < steps.length - 1 ? () => setPlace({ steps, index: index + 1 }) : onDone;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      // The player needs time to read the result, so the last step lasts equally long at every speed.
      if (!document.hidden) timer = setTimeout(advance, advance === onDone ? step.ms : step.ms * pace);
    };
    wait();
    document.addEventListener('visibilitychange', wait);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', wait);
    };
  }, [step, pace, skipped]);
  return step;
}

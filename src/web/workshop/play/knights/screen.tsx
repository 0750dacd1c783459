import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { CSVGameData } from '../../../../games/knights/csv/csv-game-data.js';
import type { Snapshot } from '../../../../workshop/assignments/knights/interface/told.js';
import { BattleScene, CaveStage, FortuneCard, Portrait, SpeedAndSkip } from '../../../knights/scene/index.js';
import { Button, FreshButton } from '../../../ui/buttons.js';
import type { DialogueGame } from '../games/dialogue-game.js';
import { Camp } from './camp.js';
import styles from './knights.module.css';
import { type Battle, battleOf, knightOf, knightsIn, MOST_FIGHTERS, toldIn } from './story.js';

/** Shows the camp, or the latest battle until the player leaves it. Every button sends a command that he could type. */
export function KnightsScreen({ game, isNarrow }: { game: DialogueGame; isNarrow: boolean }): JSX.Element {
  const exchanges = game.exchanges.value;
  const isAsking = toldIn(exchanges.at(-1)).at(-1)?.method === 'askToContinue';
  // After a victory, any line but "y" or "n" only repeats the question. So the battle may be some lines back.
  const isQuestion = (index: number): boolean => toldIn(exchanges[index]).at(0)?.method === 'askToContinue';
  const told = toldIn(exchanges.findLast((_, index) => !isQuestion(index)));
  const text = JSON.stringify(told);
  const battle = useMemo(() => battleOf(told), [text]);
  const [left, leave] = useState<Battle>();

  // A pressed button is often replaced by the next screen, which then takes over the focus.
  const screen = useRef<HTMLDivElement>(null);
  const keepFocus = ({ relatedTarget }: FocusEvent): void => {
    if (relatedTarget) return;
    setTimeout(() => document.activeElement === document.body && screen.current?.focus({ preventScroll: true }));
  };

  return (
    <div ref={screen} class={styles.screen} tabIndex={-1} onFocusOut={keepFocus}>
      {battle && battle !== left ? (
        <Quest key={text} battle={battle} dealt={knightsIn(told, 'printFortunes')} isNarrow={isNarrow}>
          <FreshButton onClick={() => (isAsking ? game.send('n') : leave(battle))}>Back to camp</FreshButton>
          {isAsking && (
            <FreshButton class="primary" onClick={() => game.send('y')}>
              Another battle
            </FreshButton>
          )}
        </Quest>
      ) : (
        <Camp game={game} />
      )}
    </div>
  );
}

interface QuestProps {
  battle: Battle;
  /** These knights have just been given their fortunes. */
  dealt: readonly Snapshot[] | undefined;
  isNarrow: boolean;
  /** These buttons are shown after the battle. */
  children: ComponentChildren;
}

function Quest({ battle, dealt, isNarrow, children }: QuestProps): JSX.Element {
  const [phase, setPhase] = useState<'fortunes' | 'battle' | 'over'>(dealt ? 'fortunes' : 'battle');
  const finish = (): void => setPhase('over');
  const ending = battle.events.at(-1);
  if (dealt && phase === 'fortunes') return <Fortunes knights={dealt} onDone={() => setPhase('battle')} />;
  return (
    <>
      <BattleScene
        {...battle}
        narrow={isNarrow}
        skipped={phase === 'over'}
        onDone={finish}
        controls={phase === 'over' ? children : <SpeedAndSkip onSkip={finish} />}
      />
      <p class="unseen" role="status">
        {phase === 'over' && ending?.type === 'battle-ended' && `The battle ends in ${ending.result}.`}
      </p>
    </>
  );
}

/** A view is told only the name of a fortune, so the rest of the card comes from the built-in data. */
function Fortunes({ knights, onDone }: { knights: readonly Snapshot[]; onDone(): void }): JSX.Element {
  const { fortunes } = useMemo(() => CSVGameData.parse({}).records, []);
  const cardOf = (name: string | undefined, turn: number): JSX.Element => {
    const card = fortunes.find((each) => each.name === name);
    if (!card) return <p>{name ?? 'No fortune'}</p>;
    const fortune = { ...card, hpBonus: card.maxHp, armorBonus: card.armor, hitBonus: card.hitModifier };
    return <FortuneCard fortune={fortune} turn={turn} fit="narrow" />;
  };
  return (
    <div class={styles.camp}>
      <CaveStage class={styles.fortunes}>
        {knights.slice(0, MOST_FIGHTERS).map((knight, turn) => (
          <div key={turn}>
            <p>
              <Portrait of={knightOf(knight)} /> {knight.name}
            </p>
            {cardOf(knight.fortune, turn)}
          </div>
        ))}
      </CaveStage>
      <Button class="primary" icon="crossed-swords" onClick={onDone}>
        To battle
      </Button>
    </div>
  );
}

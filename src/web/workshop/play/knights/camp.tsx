import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Snapshot, Told } from '../../../../workshop/assignments/knights/interface/told.js';
import { CaveStage, Portrait, Stats } from '../../../knights/scene/index.js';
import { Button } from '../../../ui/buttons.js';
import type { DialogueGame } from '../games/dialogue-game.js';
import styles from './knights.module.css';
import { knightOf, knightsIn, MOST_FIGHTERS, toldIn } from './story.js';

const MOST_LISTED = 60;

const NEWS: Partial<Record<Told['method'], string>> = {
  knightNotFound: 'No such knight was found.',
  setActiveFailed: 'That knight can’t join the party.',
};

/** Shows the party and all the knights. It learns who they are by sending `list active` and `ls`. */
export function Camp({ game }: { game: DialogueGame }): JSX.Element {
  const exchanges = game.exchanges.value;
  const lastOf = (command: string): number => exchanges.findLastIndex(({ line }) => line === command);
  const listed = (command: string): Snapshot[] => knightsIn(toldIn(exchanges[lastOf(command)]), 'listKnights') ?? [];
  const [roster, party] = [listed('ls').slice(0, MOST_LISTED), listed('list active').slice(0, MOST_FIGHTERS)];
  const own = exchanges.findLastIndex(({ isLookUp }) => !isLookUp);
  // Only a quest changes the knights' figures. It begins with a battle, and `n` ends it.
  const quest = exchanges.findLastIndex((each) => each.line === 'n' || knightsIn(toldIn(each), 'printBattle'));
  const wanted = lastOf('ls') <= Math.max(quest, 0) ? 'ls' : lastOf('list active') < own ? 'list active' : undefined;
  useLayoutEffect(() => {
    if (wanted && !game.isOver) void game.send(wanted, { isLookUp: true });
  }, [wanted, wanted && exchanges]);

  const news = toldIn(exchanges[own]).flatMap(({ method }) => NEWS[method] ?? [])[0];
  return (
    <div class={styles.camp}>
      <CaveStage class={styles.party}>
        {party.map((knight) => (
          <Portrait key={knight.key} of={knightOf(knight)} />
        ))}
        <p class={clsx(!news && !game.isOver && party.length > 0 && 'unseen')} role="status">
          {game.isOver
            ? 'Your code has ended the game.'
            : (news ?? (party.map(({ name }) => name).join(', ') || 'Choose up to four knights.'))}
        </p>
      </CaveStage>
      <div class={clsx('scrolling', styles.roster)}>
        {roster.map((knight) => {
          const isActive = party.some(({ key }) => key === knight.key);
          const command = `${isActive ? 'remove' : 'set active'} ${knight.name}`;
          return (
            <Button key={knight.key} pressed={isActive} onClick={() => game.send(command)}>
              <Portrait of={knightOf(knight)} />
              <b>
                {knight.name} <small>{knight.xp} XP</small>
              </b>
              <Stats of={knightOf(knight)} health />
            </Button>
          );
        })}
      </div>
      <div class="row">
        <Button onClick={() => game.send('save')}>Save</Button>
        <Button class="primary" icon="crossed-swords" off={party.length === 0} onClick={() => game.send('quest')}>
          Quest
        </Button>
      </div>
    </div>
  );
}

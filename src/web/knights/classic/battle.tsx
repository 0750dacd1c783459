import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { signed } from '../../../core/text/format.js';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import { tallyOf } from '../../../games/knights/model/tally.js';
import { Button } from '../../ui/buttons.js';
import { Choice } from '../../ui/fields.js';
import { changeSettings, settings } from '../../ui/settings.js';
import { playSound } from '../../ui/sound.js';
import { FortuneCard, Portrait } from '../common/cards.js';
import { Field, type Tableau } from '../common/field.js';
import { Log, RollsButton } from '../common/log.js';
import type { Playback } from './playback.js';

const BLOW_MS = { slow: 750, normal: 260, fast: 50 };
const OPENING_MS = 700;

/** Plays a battle out. Its children are the choices to offer once it is over. */
export function Battle({ playback, children }: { playback: Playback; children: ComponentChildren }): JSX.Element {
  const [tableau, drawing, { over }] = [playback.tableau.value, playback.drawing.value, playback];
  const { speed } = settings.value;
  const seen = playback.events.slice(0, tableau.shown);

  useEffect(() => {
    const { attack } = tableau;
    if (attack?.damage && speed !== 'fast') playSound('hit');
    if (drawing || over) return undefined;
    const pause = attack ? BLOW_MS[speed] * (attack.damage > 0 ? 1 : 0.5) : OPENING_MS;
    const timer = setTimeout(() => playback.advance(), pause);
    return () => clearTimeout(timer);
  }, [playback, tableau, drawing, speed]);

  if (drawing) return <Fortunes playback={playback} />;
  const reward = ({ id }: KnightView): JSX.Element | undefined => {
    const { xp } = tallyOf(id, seen);
    return xp > 0 ? (
      <span class="reward" key={xp}>
        +{xp} XP
      </span>
    ) : undefined;
  };
  return (
    <div class="battle">
      <Field tableau={tableau} underKnight={reward}>
        {over ? <Ending events={seen} /> : <Die tableau={tableau} />}
      </Field>
      <Log events={seen} state={playback.state} />
      <div class="row orders">
        <RollsButton events={seen} state={playback.state} />
        {over ? (
          children
        ) : (
          <>
            <Choice
              label="Speed"
              value={speed}
              choices={{ slow: 'Slow', normal: 'Normal', fast: 'Fast' }}
              onChange={(speed) => changeSettings({ speed })}
            />
            <Button class="primary" onClick={() => playback.skip()}>
              Skip
            </Button>
          </>
        )}
      </div>
    </div>
  );
}

function Fortunes({ playback }: { playback: Playback }): JSX.Element {
  const begin = (): void => {
    playback.drawing.value = false;
  };
  return (
    <div class="table">
      <h2>Fortunes</h2>
      <ul class="spread" aria-live="polite">
        {playback.tableau.value.knights.map(
          (knight, turn) =>
            knight.fortune && (
              <li key={knight.id}>
                <span class="holder">
                  <Portrait of={knight} />
                  <span class="name">{knight.name}</span>
                </span>
                <FortuneCard fortune={knight.fortune} turn={turn} />
              </li>
            ),
        )}
      </ul>
      <Button class="primary" icon="crossed-swords" onClick={begin}>
        To battle
      </Button>
    </div>
  );
}

function Die({ tableau: { attack } }: { tableau: Tableau }): JSX.Element {
  return (
    <p class="roll" aria-hidden="true">
      <span>Round {attack?.round ?? 1}</span>
      <b class={attack?.damage ? 'd20 hit' : 'd20'}>{attack?.roll}</b>
      <span>{attack && `${signed(attack.modifier)} vs ${attack.armor}`}</span>
    </p>
  );
}

function Ending({ events }: { events: readonly KnightsEvent[] }): JSX.Element {
  const result = events.find((event) => event.type === 'battle-ended')?.result ?? 'victory';
  useEffect(() => {
    if (events.length > 0) playSound(result === 'victory' ? 'win' : 'fall');
  }, []);
  return <h2 class={`ending ${result}`}>{result}</h2>;
}

import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { percent, signed } from '../../../core/text/format.js';
import type { Link } from '../../../expedition/battle/bonuses.js';
import type { Forecast } from '../../../expedition/battle/forecast.js';
import type { CompanionView } from '../../../expedition/model/view.js';
import { lineIn } from '../../../expedition/rules/outlook.js';
import { callOf } from '../../../expedition/text/names.js';
import { describeProspectBriefly } from '../../../expedition/text/wording.js';
import { describeCard } from '../../../games/knights/text/fortune-wording.js';
import { HealthBar, Portrait, Stats } from '../../knights/scene/portrait.js';
import { showDialog } from '../../ui/dialog.js';
import type { DescentModel } from '../state/model.js';
import styles from './knight-line.module.css';
import { numberDisc, TraitName, Traits, tablet } from './labels.js';

type Risk = Forecast['knights'][number];

export const riskOf = (threat: Forecast | undefined, knight: { id: number }): Risk | undefined =>
  threat?.knights.find(({ id }) => id === knight.id);

/** Gives a knight's likely change of health in a battle, and the knight's own chance of falling. */
export function RiskLabel({ risk: { health, fall } }: { risk: Risk }): JSX.Element {
  return (
    <small class={clsx(styles.risk, fall >= 0.1 && styles.grave)}>
      <span>{health ? signed(-health) : 0},</span> <span>fall {percent(fall)}</span>
    </small>
  );
}

function describeLink({ from, trait, gives }: Link, line: readonly CompanionView[]): string {
  const giver = line.find(({ id }) => id === from);
  return `${gives} from ${callOf(giver, line)}, the ${trait}`;
}

interface KnightLineProps {
  model: DescentModel;
  /** This is called with a place, from 1, when a knight is tapped. Without it, the tap opens a dialog about the knight. */
  onPick?(place: number): void;
}

/** Shows the knights with the front on the left, as an order is written. In a tunnel, it shows the chosen order. */
export function KnightLine({ model, onPick }: KnightLineProps): JSX.Element {
  const { controller, view, threat } = model;
  const line = lineIn(view, model.state.aim);
  const { figures, links } = controller.bonuses(model.state.aim);
  const tell = (knight: CompanionView, place: number): void =>
    showDialog(
      knight.name,
      <div class="stack">
        <Stats of={knight} health figures={figures[place]} />
        <Traits names={knight.traits} book={controller.book} idle={figures[place]?.idle} />
        {links.map((link, index) => link.to === knight.id && <p key={index}>{describeLink(link, line)}.</p>)}
        {knight.fortune && <p>{describeCard(knight.fortune)}</p>}
      </div>,
    );
  return (
    <ol class={styles.knightLine} aria-label="The line, from the front" data-brief={!onPick || undefined}>
      {line.map((knight, place) => {
        const risk = riskOf(threat, knight);
        const gain = controller.gains.find(({ move }) => move.endsWith(` ${model.typed.value} ${place + 1}`));
        return (
          <li key={knight.id}>
            <button
              type="button"
              class={clsx(tablet, styles.companion)}
              aria-pressed={onPick && view.tunnel ? model.typed.value.includes(`${place + 1}`) : undefined}
              onClick={() => (onPick ? onPick(place + 1) : tell(knight, place))}
            >
              {knight === line.find(({ hp }) => hp > 0) && <small class={styles.front}>front</small>}
              <Portrait of={knight} class={clsx(styles.likeness, knight.hp === 0 && styles.down)} />
              <b>
                <i class={numberDisc}>{view.file.indexOf(knight) + 1}</i> {callOf(knight, line)}
              </b>
              <HealthBar of={knight} loss={risk?.health} />
              {risk ? <RiskLabel risk={risk} /> : <Stats of={knight} figures={figures[place]} class={styles.figures} />}
              {gain && <small class={styles.risk}>{describeProspectBriefly(gain.prospect)}</small>}
              {gain?.saves !== undefined && <small class={styles.risk}>lair: {signed(gain.saves)} hp</small>}
              <small class={styles.gifts}>
                {knight.traits.map((name) => (
                  <TraitName key={name} name={name} idle={figures[place]?.idle.includes(name)} />
                ))}
                {knight.fortune?.name}
              </small>
            </button>
          </li>
        );
      })}
    </ol>
  );
}

/** Draws each knight's bar in the question before a battle, because the question may cover the line of knights. */
export function Threat({
  threat,
  view: { file, tunnel },
}: Pick<DescentModel, 'threat' | 'view'>): JSX.Element | undefined {
  if (!threat || tunnel) return undefined;
  return (
    <ol class={styles.knightLine} aria-label="Each knight's likely change of health">
      {file.map((knight) => {
        const risk = riskOf(threat, knight);
        return (
          <li key={knight.id} class={styles.threatened}>
            <b>{callOf(knight, file)}</b>
            <HealthBar of={knight} loss={risk?.health} />
            {risk && <RiskLabel risk={risk} />}
          </li>
        );
      })}
    </ol>
  );
}

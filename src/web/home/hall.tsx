import type { JSX } from 'preact';
import { Drawing } from '../art/drawing.js';
import { Crystals, Gold, Lantern, Mushrooms } from '../art/props.js';
import styles from './hall.module.css';

/** Returns the SVG path of a wall across the picture, with a row of round arches in it. */
function arcade(top: number, height: number, span: number): string {
  const radius = span * 0.36;
  const arch = (index: number): string =>
    `M${index * span + span / 2 - radius} ${top + height}V${top + span * 0.55}a1 1 0 0 1 ${2 * radius} 0V${top + height}z`;
  return `M0 ${top}h1600v${height}H0z${Array.from({ length: 1600 / span }, (_, index) => arch(index)).join('')}`;
}

const VAULT = 'M250 720V420C250 130 520 14 800 14s550 116 550 406v300';

/** Draws the hall behind the home page. The games' posters cover the middle, so the detail is at the edges. */
export function Hall(): JSX.Element {
  return (
    <Drawing class={styles.hall} viewBox="0 0 1600 900" preserveAspectRatio="xMidYMin slice">
      <radialGradient id="hall-light" cy=".28" r=".5">
        <stop stop-color="var(--blaze)" />
        <stop offset=".45" stop-color="var(--haze)" />
        <stop offset="1" stop-color="var(--far)" />
      </radialGradient>
      <path d="M0 0h1600v900H0z" fill="url(#hall-light)" />
      <g fill="var(--far)" fill-rule="evenodd">
        <path d={arcade(-40, 220, 160)} opacity=".3" />
        <path d={arcade(180, 110, 64)} opacity=".55" />
        <path d={arcade(290, 430, 160)} opacity=".85" />
      </g>
      <path d={`M0 0v720h250${VAULT.slice(8)}h250V0z`} fill="var(--wall)" />
      <g fill="none" stroke-linecap="butt">
        <path d={VAULT} stroke="var(--near)" stroke-width="62" />
        <path d={VAULT} stroke="var(--stone)" stroke-width="52" stroke-dasharray="70 5" />
        <path d={VAULT} stroke="var(--lit)" stroke-width="52" stroke-dasharray="6 69" opacity=".5" />
      </g>
      <path d="M0 710h1600v190H0z" fill="var(--flags)" />
      <path d="M0 712h1600M0 750h1600M0 812h1600" stroke="var(--near)" stroke-width="4" opacity=".5" />
      <Side />
      <g transform="matrix(-1 0 0 1 1600 0)">
        <Side />
      </g>
      <Crystals x={70} y={850} size={2.8} colour="var(--teal-82)" />
      <Mushrooms x={205} y={872} size={1.7} colour="var(--orange-69)" />
      <Crystals x={1545} y={850} size={2.4} colour="var(--purple-73)" />
      <Gold x={1410} y={868} size={2.1} />
    </Drawing>
  );
}

function Side(): JSX.Element {
  return (
    <>
      <path
        d="M690 712l-20 38M470 712l-55 38M260 712l-90 38M540 750l-60 62M290 750l-120 62M630 812l-45 88M330 812l-130 88"
        stroke="var(--near)"
        stroke-width="4"
        opacity=".5"
      />
      <g stroke="var(--ink)" stroke-width="5" fill="var(--stone)">
        <path d="M55 150h130v560H55z" />
        <path d="M30 20h180v106l-22 34H52l-22-34zM48 690h144l16 30H32zM22 720h196v44H22z" />
        <path d="M55 520h130M55 605h130M110 520v85M140 605v85M30 126h180" stroke-width="3" />
      </g>
      <path d="M58 163h34v524H58zM25 723h50v38H25z" fill="var(--near)" opacity=".4" />
      <path d="M174 172v508M198 60v54M90 730h116" stroke="var(--lit)" stroke-width="7" />
      <g stroke="var(--ink)" stroke-width="5">
        <path d="M72 200h96v270l-48-38-48 38z" fill="var(--red-50)" />
        <path d="M56 190h128v14H56z" fill="var(--gold-71)" />
      </g>
      <path d="M75 207h18v243l-18 14z" fill="var(--red-39)" />
      <path
        d="M86 232h68M86 396h68M96 350v-42a1 1 0 0 1 48 0v42zM120 350v-40"
        fill="none"
        stroke="var(--gold-90)"
        stroke-width="6"
      />
      <path
        d="M0 0h640l-24 12-14 18-14-14-56 6-20 38-20-28-70 8-18 30-14-22-40 6-26 104-30-92-30 4-18 48-20-46-70 10-22 36-24-30-50 14-28 110-32-80z"
        fill="var(--near)"
      />
      <Lantern x={372} y={138} size={1.9} chain={52} />
    </>
  );
}

import type { JSX } from 'preact';
import { Glow, inked, Limb, Prop, WOOD } from '../art/drawing.js';
import { CoalTub, Lump, PitProp } from '../art/mine.js';
import { Bones, Chest, Crystals, Gold, Lantern, Mushrooms } from '../art/props.js';

const SHADOW = 'var(--purple-24)';

/** Draws a rock shelf in lantern light, and the lord (the final enemy) rising out of the fire behind it. */
export function ExpeditionBackdrop(): JSX.Element {
  return (
    <>
      <path d="M0 0h320v220H0z" fill="var(--purple-34)" />
      <circle cx="160" cy="128" r="146" fill="var(--wine-43)" />
      <circle cx="160" cy="128" r="120" fill="var(--red-55)" />
      <circle cx="160" cy="128" r="98" fill="var(--orange-69)" />
      <circle cx="160" cy="128" r="78" fill="var(--gold-81)" />
      <Half />
      <g transform="matrix(-1 0 0 1 320 0)">
        <Half />
      </g>
      <path d="M137 48l-5-27 15 12 13-21 13 21 15-12-5 27q-23-6-46 0z" fill="var(--gold-90)" class={inked} />
      <path d="M170 35l3 1 12-9-4 18-11-2z" fill="var(--gold-71)" />
      <path d="M160 29l5 6-5 6-5-6z" fill="var(--red-62)" />
      <path d="M133 91l10 4 5 7 6-5 6 7 6-7 6 5 5-7 10-4-7 17-7-3-6 10-7-5-7 5-6-10-7 3z" fill="var(--orange-75)" />
      <path d="M-4 170l52-5 34 5 60-4 70 3 48-4 64 5v54H-4z" fill="var(--brown-50)" class={inked} />
      <ellipse cx="175" cy="200" rx="135" ry="27" fill="var(--sand-72)" />
      <ellipse cx="200" cy="201" rx="80" ry="18" fill="var(--sand-83)" />
      <path d="M60 184h14M112 214h12M196 213h16M250 186h10" stroke="var(--brown-50)" stroke-width="3" />
      <Glow x={240} y={192} radius={62} />
    </>
  );
}

/** Draws the left half of the cavern and of the lord. The right half is its mirror image. */
function Half(): JSX.Element {
  return (
    <>
      <path
        d="M0 0h112L98 10 90 30 80 14 66 22 56 62 46 34 30 48l-6 40h14v12h12v12h12v12h12v50H0z"
        fill="var(--purple-28)"
      />
      <path d="M24 88h14M38 100h12M50 112h12M62 124h12" stroke="var(--orange-69)" stroke-width="2.5" />
      <path d="M132 72Q92 70 94 24q12 28 42 28z" fill="var(--sand-91)" class={inked} />
      <path d="M130 70Q100 68 96 38q10 22 35 24z" fill="var(--sand-69)" />
      <path d="M161 42q-42 0-42 40l3 16-14-2-14-16-2 22-20-8 8 22q-16 24-14 60h95z" fill={SHADOW} />
      <path d="M123 76q1-18 13-26M84 118q12-14 36-13" fill="none" stroke="var(--purple-42)" stroke-width="3" />
      <Glow x={142} y={76} radius={20} colour="var(--red-71)" />
      <path d="M129 66q16 3 25 15-23 5-25-15" fill="var(--gold-90)" />
      <path d="M142 72v8" stroke={SHADOW} stroke-width="3" />
      <path d="M72 66l2 4-2 4-2-4zM58 92l2 3-2 3-2-3zM112 26l2 3-2 3-2-3z" fill="var(--gold-90)" />
    </>
  );
}

/** Draws a cave, with the treasure on a rock shelf and a teleport in the wall. */
export function CavesBackdrop(): JSX.Element {
  return (
    <>
      <path d="M0 0h320v220H0z" fill="var(--slate-34)" />
      <path d="M30 170Q20 40 160 26t134 144z" fill="var(--blue-44)" />
      <path d="M92 170Q84 58 178 50t86 120z" fill="var(--teal-57)" />
      <path
        d="M128 170l8-62 7-14 8 76zM250 170l6-90 10-20 12 110zM112 30l12 56 12-60zM222 30l12 42 12-34z"
        fill="var(--blue-44)"
      />
      <path
        d="M0 0h320v120l-18-48-14 22-16-54-28-12-12 26-14-32-34-4-10 24-12-24-40 8-12 40-14-32-30 16-14 56-12-24L0 130z"
        fill="var(--slate-24)"
      />
      <Prop x={102} y={110}>
        <Glow radius={52} colour="var(--purple-77)" />
        <ellipse rx="22" ry="27" fill="var(--purple-32)" class={inked} />
        <path
          d="M0 1c6-5-3-12-8-4s3 17 11 12 8-23-4-25-18 14-14 23"
          fill="none"
          stroke="var(--purple-83)"
          stroke-width="3.5"
        />
      </Prop>
      <path d="M150 165l8-34 14-14h74l16 12 14 36z" fill="var(--slate-51)" class={inked} />
      <path d="M161 131l12-12h72l13 10-36 5z" fill="var(--sand-78)" />
      <path d="M224 136l36-5 12 32h-40z" fill="var(--slate-40)" />
      <Glow x={204} y={98} radius={66} />
      <Chest x={167} y={56} size={0.74} />
      <path d="M-4 158q60-10 120-2t208 0v68H-4z" fill="var(--stone-56)" class={inked} />
      <ellipse cx="160" cy="192" rx="122" ry="25" fill="var(--sand-67)" />
      <path d="M70 176h14M128 168h9M196 208h16M104 208h8M222 172h10" stroke="var(--brown-50)" stroke-width="3" />
      <path d="M246 208q2-16 34-18t46 14v20h-68z" fill="var(--slate-15)" class={inked} />
      <path d="M250 205q6-12 30-13t40 10v9q-34-18-70-6" fill="var(--brown-42)" />
      <Crystals x={58} y={172} size={0.95} colour="var(--teal-82)" />
      <Mushrooms x={258} y={174} size={0.7} colour="var(--orange-69)" />
    </>
  );
}

const TIMBERS = [
  { y: 148, size: 0.34 },
  { y: 160, size: 0.62 },
  { y: 182, size: 1 },
];

/** Draws a mine tunnel with wooden supports, and a cart of coal on its rails. */
export function TunnelBackdrop(): JSX.Element {
  return (
    <>
      <path d="M0 0h320v220H0z" fill="var(--stone-36)" />
      <path
        d="M0 34q80-22 160-14t160-8v14q-80 18-160 10T0 50zM0 110l44-8v14l-44 10zM320 90l-44 8v16l44-6z"
        fill="var(--stone-27)"
      />
      <path d="M48 176V58h224v118z" fill="var(--brown-51)" />
      <path d="M96 160V80h128v80z" fill="var(--brown-41)" />
      <path d="M128 150V98h64v52z" fill="var(--stone-27)" />
      <path d="M146 146v-24a1 1 0 0 1 28 0v24z" fill="var(--gold-90)" />
      <path d="M0 182l48-8 84-30h56l84 30 48 8v38H0z" fill="var(--brown-62)" />
      <path d="M148 144h24l84 76H64z" fill="var(--sand-72)" />
      <path d="M146 151h28M137 161h46M124 175h72M108 192h104M90 212h140" stroke="var(--brown-43)" stroke-width="5" />
      <g fill="none">
        <path d="M154 145l-52 78M166 145l52 78" stroke="var(--ink)" stroke-width="6" />
        <path d="M154 145l-52 78M166 145l52 78" stroke="var(--slate-84)" stroke-width="2.5" />
      </g>
      {TIMBERS.map(({ y, size }) => (
        <Prop key={y} x={160} y={y} size={size}>
          <PitProp x={-104} floor={-4} roof={-131} tilt={0} />
          <PitProp x={104} floor={-4} roof={-131} tilt={0} />
          <Limb d="M-142-131h284" tone={WOOD} width={13} />
        </Prop>
      ))}
      <Lantern x={160} y={82} size={0.85} chain={2} />
      <CoalTub x={252} y={193} size={0.54} />
      <Lump x={28} y={190} size={0.5} />
      <Lump x={48} y={192} size={0.36} />
    </>
  );
}

/** Draws the gate of the enemy's castle, across a river of fire. Two eyes look out of the gate. */
export function KnightsBackdrop(): JSX.Element {
  return (
    <>
      <path d="M0 0h320v220H0z" fill="var(--wine-26)" />
      <Glow x={160} y={140} radius={190} colour="var(--red-68)" />
      <path
        d="M0 0h320v96l-20-44-14 20-20-50-30-6-10 20-12-24H104L92 40 80 18l-28 8-16 52-14-24L0 104z"
        fill="var(--dusk-21)"
      />
      <g class={inked} fill="var(--dusk-41)">
        <path d="M96 156V46h14v9h12v-9h14v9h14V42h20v13h14v-9h14v9h12v-9h14v110z" />
        <path d="M60 156l4-82h36l4 82zM216 156l4-82h36l4 82z" fill="var(--dusk-48)" />
        <path d="M57 76l25-46 25 46zM213 76l25-46 25 46z" fill="var(--red-50)" />
        <path d="M78 110V98a1 1 0 0 1 8 0v12zM234 110V98a1 1 0 0 1 8 0v12z" fill="var(--gold-90)" />
        <path d="M114 156v-44a1 1 0 0 1 92 0v44z" fill="var(--dusk-58)" />
        <path d="M124 156v-44a1 1 0 0 1 72 0v44z" fill="var(--slate-15)" />
      </g>
      <path d="M82 34l22 40H86zM238 34l22 40h-18zM92 78h7l3 76h-9zM248 78h7l3 76h-9z" fill="var(--ink)" opacity=".28" />
      <path
        d="M68 124h12M76 138h12M224 126h12M230 140h12M104 66h12M202 68h12"
        stroke="var(--dusk-33)"
        stroke-width="2.5"
      />
      <path d="M135 108q14 2 20 14-18 4-20-14M185 108q-14 2-20 14 18 4 20-14" fill="var(--gold-90)" />
      <path d="M145 113v7M175 113v7" stroke="var(--slate-15)" stroke-width="3" />
      <path d="M138 84v12M149 79v14M160 77v17M171 79v14M182 84v12M134 89h52" stroke="var(--dusk-48)" stroke-width="3" />
      <Bones x={160} y={73} size={0.6} />
      <path d="M-4 154h328v30H-4z" fill="var(--orange-75)" class={inked} />
      <path d="M14 163h30M66 168h26M228 163h26M276 168h30" stroke="var(--gold-90)" stroke-width="3.5" />
      <path d="M126 154h68l14 28h-96z" fill="var(--brown-60)" class={inked} />
      <path d="M143 155l-6 24M160 155v24M177 155l6 24" stroke="var(--brown-43)" stroke-width="2" />
      <path d="M-4 178l44-4 30 4 50-2h84l40 2 36-4 44 4v46H-4z" fill="var(--dusk-43)" class={inked} />
      <ellipse cx="160" cy="200" rx="120" ry="17" fill="var(--brown-50)" />
      <path d="M70 196h14M196 210h16M112 210h8M222 190h10" stroke="var(--dusk-33)" stroke-width="3" />
      <Gold x={258} y={196} size={0.7} />
      <Bones x={56} y={200} size={0.6} />
    </>
  );
}

/** Draws a smithy: an anvil in the light of a fire, under a plan that shows one class and two subclasses. */
export function WorkshopBackdrop(): JSX.Element {
  return (
    <>
      <path d="M0 0h320v220H0z" fill="var(--dusk-33)" />
      <path
        d="M0 34h320M0 68h320M0 102h320M0 136h320M60 0v34m30 0v34m-30 0v34m30 0v34M260 0v34m-30 0v34m30 0v34m-30 0v34"
        stroke="var(--dusk-21)"
        stroke-width="2.5"
      />
      <path d="M-4 170h328v54H-4z" fill="var(--brown-50)" class={inked} />
      <ellipse cx="160" cy="200" rx="110" ry="20" fill="var(--sand-67)" />
      <Glow x={160} y={140} radius={110} colour="var(--orange-75)" />
      <path d="M108 32h104v74H108z" fill="var(--blue-50)" class={inked} />
      <path
        d="M144 41h32v18h-32zM144 48h32M118 81h32v17h-32zM170 81h32v17h-32zM134 81v-8h52v8M160 73v-6m-5 0h10l-5-7z"
        fill="none"
        stroke="var(--blue-91)"
        stroke-width="2.5"
      />
      <path d="M132 184h60l4 24q-34 10-68 0z" fill="var(--brown-43)" class={inked} />
      <path
        d="M98 142h34v-4h80v16q-28 2-30 16l12 16h-64l12-16q0-10-10-12-24 0-34-16z"
        fill="var(--slate-61)"
        class={inked}
      />
      <path d="M108 146h28v-4h72" fill="none" stroke="var(--slate-93)" stroke-width="3" />
      <path d="M142 129h40v9h-40z" fill="var(--gold-90)" class={inked} />
      <path d="M136 124l-9-7M150 120l-3-8M174 120l4-8M188 125l9-6" stroke="var(--gold-90)" stroke-width="3" />
      <Limb d="M212 204l18-40" tone={WOOD} width={5} />
      <path d="M220 150l27 12-6 14-27-12z" fill="var(--slate-84)" class={inked} />
      <Lantern x={78} y={84} chain={60} />
      <Lump x={96} y={204} size={0.5} />
    </>
  );
}

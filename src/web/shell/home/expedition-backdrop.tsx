import type { JSX } from 'preact';
import { Glow, Prop } from '../../ui/scenery/prop.js';

/** A gallery by lantern light, with eyes in the dark at its end. It is mostly seen as a band across its middle. */
export function ExpeditionBackdrop(): JSX.Element {
  return (
    <>
      <path d="M0 0h320v220H0z" fill="#171a2b" />
      <Prop x={170} y={112}>
        <Glow radius={150} colour="#ffb347" />
      </Prop>
      <path
        d="M0 0h320v84l-9 9-6-12-14 5-8-9-22 3-5 10-6-12-40 2-5 7-5-8-48 1-6 12-6-11-38 1-5 8-6-8-34 3-7 13-8-12-18 2-6 9-18-9z"
        fill="#0e101c"
      />
      <path d="M0 138q80-5 160-3t160 2v83H0z" fill="#3a2d2a" />
      <path d="M284 137v-24a1 1 0 0 1 32 0v24z" fill="#07070c" stroke="#4a4658" stroke-width="3" />
      <path d="M291 116q5 0 7 5-6 1-7-5M309 116q-5 0-7 5 6 1 7-5" fill="#ff6a3c" />
    </>
  );
}

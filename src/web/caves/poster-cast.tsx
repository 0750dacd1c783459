import type { JSX } from 'preact';
import { Token } from './team/members.js';

// The Expedition's poster imports `Token` from here, not from scene/, so the home page does not load board code.
export { Token };

export const cast: JSX.Element = (
  <>
    {['F', 'A', 'M'].map((letter) => (
      <span key={letter} style={{ '--token': '100%', '--size': letter === 'A' ? 1.12 : 1 }}>
        <Token letter={letter} />
      </span>
    ))}
  </>
);

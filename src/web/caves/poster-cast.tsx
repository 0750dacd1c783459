import type { JSX } from 'preact';
import { Token } from './team/members.js';

export const cast: JSX.Element = (
  <>
    {['F', 'A', 'M'].map((letter) => (
      <span key={letter} style={{ '--token': '100%', '--size': letter === 'A' ? 1.12 : 1 }}>
        <Token letter={letter} />
      </span>
    ))}
  </>
);

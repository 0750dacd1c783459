import type { JSX } from 'preact';
import { Token } from './team/members.js';

// Another poster takes the token from here and not from the scene, so that the home page does not load the board.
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

import type { JSX } from 'preact';
import { CrewMiner } from './crew/miner.js';

export const cast: JSX.Element = (
  <>
    {[...'BBOO'].map((crew, place) => (
      <span
        key={place}
        data-facing={crew === 'O' ? 'left' : 'right'}
        style={{ '--size': 0.9, aspectRatio: '2 / 3', margin: 0, scale: crew === 'O' ? '-1 1' : 1 }}
      >
        <CrewMiner crew={crew} />
      </span>
    ))}
  </>
);

import type { JSX } from 'preact';
import { Miner } from './crew/miner.js';

export const cast: JSX.Element = (
  <>
    {[...'BBOO'].map((crew, place) => (
      <span
        key={place}
        class={crew === 'O' ? 'faces-left' : ''}
        style={{ '--size': 0.9, aspectRatio: '2 / 3', margin: 0, scale: crew === 'O' ? '-1 1' : 1 }}
      >
        <Miner crew={crew} />
      </span>
    ))}
  </>
);

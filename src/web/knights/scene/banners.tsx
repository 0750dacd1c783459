import './banners.css';
import type { JSX } from 'preact';
import type { BattleResult } from '../../../games/knights/model/events.js';

export function Ribbon({ silk, children }: { silk: BattleResult; children: string }): JSX.Element {
  return (
    <div class={`ribbon ${silk}`}>
      <h2>{children}</h2>
    </div>
  );
}

export function Result({ result }: { result: BattleResult }): JSX.Element {
  return <Ribbon silk={result}>{result}</Ribbon>;
}

export function Entrance({ name }: { name: string }): JSX.Element {
  return (
    <div class="ribbon lordly">
      <h2>
        <small>The lord of the deep </small>
        {name}
      </h2>
    </div>
  );
}

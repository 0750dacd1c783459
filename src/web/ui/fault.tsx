import type { JSX } from 'preact';
import { Icon } from '../art/icon.js';
import { focusOnArrival } from './play-area.js';

interface FaultProps {
  title: string;
  problems: readonly string[];
  way?: { label: string; hash: string };
}

/** A dead end, with its cause and a way on. */
export function Fault({ title, problems, way }: FaultProps): JSX.Element {
  return (
    <main class="fault" tabIndex={-1} ref={focusOnArrival}>
      <Icon name="old-lantern" class="lantern" />
      <h1>{title}</h1>
      <Problems problems={problems} />
      <div class="row">
        {way && (
          <a class="button primary" href={way.hash}>
            {way.label}
          </a>
        )}
        <a class="button" href="#/">
          All games
        </a>
      </div>
    </main>
  );
}

export function ModFault({ problems }: { problems: readonly string[] }): JSX.Element {
  const mend = 'Mend the file and save it, and this page reloads. Your game is kept.';
  return <Fault title="The mod has a mistake" problems={[...problems, mend]} />;
}

export function Problems({ problems }: { problems: readonly string[] }): JSX.Element {
  return (
    <div class="problems" role="alert">
      {problems.map((problem) => (
        <p key={problem}>{problem}</p>
      ))}
    </div>
  );
}

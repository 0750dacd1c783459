import type { JSX } from 'preact';
import { Button } from '../../ui/buttons.js';
import { Choice } from '../../ui/fields.js';
import { changeSettings, settings } from '../../ui/settings.js';

/** The controls of a battle that is being played back. */
export function SpeedAndSkip({ onSkip }: { onSkip(): void }): JSX.Element {
  return (
    <>
      <Choice
        label="Speed"
        value={settings.value.speed}
        choices={{ slow: 'Slow', normal: 'Normal', fast: 'Fast' }}
        onChange={(speed) => changeSettings({ speed })}
      />
      <Button class="primary" onClick={onSkip}>
        Skip
      </Button>
    </>
  );
}

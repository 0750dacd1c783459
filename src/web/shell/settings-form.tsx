import type { JSX } from 'preact';
import { Choice, Toggle } from '../ui/fields.js';
import { changeSettings, settings } from '../ui/settings.js';

export function SettingsForm(): JSX.Element {
  const { theme, motion, sound, warnWhenLost } = settings.value;
  return (
    <>
      <Choice
        label="Theme"
        value={theme}
        choices={{ system: 'Automatic', dark: 'Dark', light: 'Light' }}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Choice
        label="Motion"
        value={motion}
        choices={{ system: 'Automatic', reduced: 'Reduced' }}
        onChange={(motion) => changeSettings({ motion })}
      />
      <Toggle label="Sound" value={sound} onChange={(sound) => changeSettings({ sound })} />
      <Toggle
        label="In Caves, tell me as soon as no safe win is left"
        value={warnWhenLost}
        onChange={(warnWhenLost) => changeSettings({ warnWhenLost })}
      />
    </>
  );
}

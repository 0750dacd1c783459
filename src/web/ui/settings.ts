import { effect, type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { parseJSON } from '../../core/save.js';
import { readLocal, writeLocal } from './local.js';

const KEY = 'underhall/settings';

// Each field has its own default, so one unknown value from another release does not reset the other settings.
const schema = v.looseObject({
  theme: v.fallback(v.picklist(['system', 'dark', 'light']), 'system'),
  motion: v.fallback(v.picklist(['system', 'reduced']), 'system'),
  sound: v.fallback(v.boolean(), true),
  warnWhenLost: v.fallback(v.boolean(), false),
  speed: v.fallback(v.picklist(['slow', 'normal', 'fast']), 'normal'),
  /** The names of the games whose introduction the player has already seen. */
  introduced: v.fallback(v.array(v.string()), []),
});

export type Settings = v.InferOutput<typeof schema>;

function load(): Settings {
  return v.parse(v.fallback(schema, v.parse(schema, {})), parseJSON(readLocal(KEY) ?? ''));
}

export const settings: Signal<Settings> = signal(load());

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  // If storage is forbidden, the settings last until the tab closes.
  writeLocal(KEY, JSON.stringify(settings.value));
}

effect(() => {
  Object.assign(document.documentElement.dataset, { theme: settings.value.theme, motion: settings.value.motion });
});

addEventListener('storage', ({ key }) => {
  if (key === KEY) settings.value = load();
});

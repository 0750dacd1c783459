import { effect, type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { parseJSON } from '../../core/save.js';

const KEY = 'underhall/settings';

// Each field falls back by itself, so a value from another release costs no other setting.
const schema = v.looseObject({
  theme: v.fallback(v.picklist(['system', 'dark', 'light']), 'system'),
  motion: v.fallback(v.picklist(['system', 'reduced']), 'system'),
  sound: v.fallback(v.boolean(), true),
  warnWhenLost: v.fallback(v.boolean(), false),
  speed: v.fallback(v.picklist(['slow', 'normal', 'fast']), 'normal'),
  /** The games whose how-to-play has been shown. */
  introduced: v.fallback(v.array(v.string()), []),
});

export type Settings = v.InferOutput<typeof schema>;

function load(): Settings {
  try {
    return v.parse(schema, parseJSON(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return v.parse(schema, {});
  }
}

export const settings: Signal<Settings> = signal(load());

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(settings.value));
  } catch {
    // With storage forbidden, settings last until the tab closes. The first move tells the player.
  }
}

effect(() => {
  Object.assign(document.documentElement.dataset, { theme: settings.value.theme, motion: settings.value.motion });
});

addEventListener('storage', ({ key }) => {
  if (key === KEY) settings.value = load();
});

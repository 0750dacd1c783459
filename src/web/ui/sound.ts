import { settings } from './settings.js';

// Each sound is a list of parameters for the ZzFX synthesizer. In order, they are volume, randomness, pitch, attack,
// sustain, release, wave shape, curve, slide, change of slide, pitch jump, and the time of that jump.
const SOUNDS = {
  step: [0.12, 0.2, 130, 0, 0.005, 0.04, 1],
  refuse: [0.14, 0, 90, 0, 0.03, 0.07, 1, 1, -2],
  dig: [0.2, 0.3, 70, 0, 0.03, 0.18, 4],
  jump: [0.16, 0, 320, 0.02, 0.1, 0.25, 0, 1, 9],
  fall: [0.18, 0, 330, 0, 0.12, 0.35, 1, 1, -3],
  hit: [0.14, 0.3, 170, 0, 0.01, 0.07, 4],
  card: [0.12, 0.1, 620, 0, 0.01, 0.09, 0, 1, 2],
  miss: [0.06, 0.2, 700, 0.02, 0.01, 0.06, 4, 1, -8],
  push: [0.14, 0.1, 48, 0.02, 0.09, 0.12, 4],
  plate: [0.12, 0, 210, 0, 0.015, 0.06, 1, 1, 0, 0, -70, 0.04],
  star: [0.1, 0, 1047, 0, 0.02, 0.22, 0],
  level: [0.14, 0, 392, 0.01, 0.16, 0.35, 1, 1, 0, 0, 196, 0.09],
  lord: [0.24, 0, 55, 0.12, 0.35, 0.8, 2, 1, -0.1],
  defeat: [0.16, 0, 220, 0.02, 0.25, 0.5, 1, 1, 0, 0, -55, 0.2],
  win: [0.2, 0, 523, 0.01, 0.22, 0.45, 0, 1, 0, 0, 261, 0.12],
} as const;

export type Sound = keyof typeof SOUNDS;

/** A sound that is delayed longer than this is not played, because it would come too long after its move. */
const LATE_MS = 300;

let audio: AudioContext | undefined;

// Resume audio on each tap or key press, the only time Safari allows it. Audio is off at first and after a phone call.
for (const input of ['pointerup', 'keydown'])
  addEventListener(input, () => void audio?.resume().catch(() => undefined), true);

/** Plays a sound. The ZzFX library is loaded on first use. If loading or audio fails, the game stays silent. */
export function playSound(sound: Sound, semitonesUp = 0): void {
  if (!settings.value.sound || document.hidden) return;
  const [volume, randomness, pitch, ...rest] = SOUNDS[sound];
  const parameters = [volume, randomness, pitch * 2 ** (semitonesUp / 12), ...rest];
  // Wait until the browser has drawn the move, because starting the audio device takes time.
  requestAnimationFrame(() => setTimeout(() => play(parameters).catch(() => undefined)));
}

async function play(parameters: readonly number[]): Promise<void> {
  const { ZZFX, zzfx } = await import('zzfx');
  audio = ZZFX.audioContext;
  const asked = performance.now();
  await audio.resume();
  if (performance.now() - asked < LATE_MS) zzfx(...parameters);
}

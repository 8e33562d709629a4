import type { Sound } from '../../../stage/view.ts';

/** Notes one after another, given in semitones from the A above middle C. */
const tune = (semitones: readonly number[], ms: number, wave: 'square' | 'triangle' = 'square'): Sound =>
  semitones.map((note, index) => ({ wave, pitch: 440 * 2 ** (note / 12), ms, at: index * ms, volume: 0.45 }));

export const SOUNDS = {
  jumped: [{ wave: 'triangle', pitch: 260, to: 700, ms: 110, volume: 0.6 }],
  bumped: [{ wave: 'square', pitch: 190, to: 90, ms: 100, volume: 0.5 }],
  knocked: [{ wave: 'noise', pitch: 300, ms: 50, volume: 0.6 }],
  flipped: tune([5, 12, 8], 45),
  recovered: [{ wave: 'sawtooth', pitch: 110, to: 240, ms: 220, volume: 0.4 }],
  emerged: [{ pitch: 520, to: 200, ms: 140, volume: 0.5 }],
  popped: [{ wave: 'noise', pitch: 2400, to: 500, ms: 140, volume: 0.5 }],
  powered: [
    { wave: 'noise', pitch: 500, to: 60, ms: 480 },
    { wave: 'sawtooth', pitch: 130, to: 40, ms: 420, volume: 0.6 },
  ],
  hurt: [
    { wave: 'noise', pitch: 3000, ms: 120, volume: 0.6 },
    { wave: 'sawtooth', pitch: 620, to: 70, ms: 560, at: 80, volume: 0.45 },
  ],
  revived: [{ wave: 'triangle', pitch: 220, to: 880, ms: 300, volume: 0.6 }],
  wave: tune([-5, -5, 2, 5, 7], 90),
  shower: tune([7, 10, 14, 19, 14, 19, 22], 70, 'triangle'),
  star: tune([17, 22, 26], 45, 'triangle'),
  heart: tune([3, 10, 15, 17, 22], 70, 'triangle'),
  snow: tune([29, 26, 22, 19, 14], 55, 'triangle'),
  bubble: [{ pitch: 300, to: 1200, ms: 260 }],
  win: tune([-2, 2, 5, 10, 5, 10, 14, 14], 95),
  miss: tune([-2, -5, -9], 150, 'triangle'),
} satisfies Record<string, Sound>;

/** Each kick of a combo is higher than the last. */
export function kickSound(combo: number): Sound {
  const lift = 3 * Math.min(combo, 6);
  return [{ wave: 'noise', pitch: 900, ms: 50, volume: 0.7 }, ...tune([lift, lift + 7], 60)];
}

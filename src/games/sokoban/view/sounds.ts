import type { Sound } from '../../../stage/view.ts';

/** A marimba's notes, one after another. */
const tune = (gap: number, ...pitches: number[]): Sound =>
  pitches.flatMap((pitch, index) => [
    { pitch, at: index * gap, ms: 220, volume: 0.8 },
    { pitch: pitch * 4, at: index * gap, ms: 40, volume: 0.2 },
  ]);

/** All wood and water. */
export const SOUNDS = {
  steps: [
    [{ wave: 'triangle', pitch: 240, to: 170, ms: 45, volume: 0.4 }],
    [{ wave: 'triangle', pitch: 200, to: 150, ms: 45, volume: 0.4 }],
  ],
  scrape: [{ wave: 'noise', pitch: 320, to: 220, ms: 170, volume: 0.6 }],
  knock: [{ wave: 'triangle', pitch: 130, to: 80, ms: 90 }],
  onGoal: tune(80, 587, 880),
  stuck: tune(140, 311, 233),
  no: tune(90, 196, 196),
  miss: tune(170, 392, 330),
  win: [...tune(110, 392, 494, 587, 784, 587, 784, 988), { wave: 'noise', pitch: 1800, to: 500, ms: 350, volume: 0.4 }],
} as const satisfies Record<string, Sound | readonly Sound[]>;

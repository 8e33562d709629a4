import type { Sound } from '../../../stage/view.ts';

/** Notes one after another, `ms` apart. */
const tune = (pitches: number[], ms: number, volume = 0.8): Sound =>
  pitches.map((pitch, index) => ({ wave: 'triangle', pitch, at: index * ms, ms: ms * 2.2, volume }));

export const sounds = {
  walk: [
    { pitch: 330, to: 250, ms: 70, volume: 0.6 },
    { pitch: 392, to: 290, ms: 70, at: 170, volume: 0.6 },
  ],
  left: [{ pitch: 560, to: 420, ms: 130, volume: 0.5 }],
  right: [{ pitch: 420, to: 560, ms: 130, volume: 0.5 }],
  hop: [{ wave: 'triangle', pitch: 260, to: 780, ms: 280 }],
  land: [{ pitch: 200, to: 110, ms: 100 }],
  push: [
    { wave: 'noise', pitch: 260, to: 180, ms: 420 },
    { wave: 'triangle', pitch: 110, to: 95, ms: 380, volume: 0.7 },
  ],
  laser: [{ wave: 'sawtooth', pitch: 1400, to: 300, ms: 280, volume: 0.7 }],
  melt: [{ wave: 'noise', pitch: 4000, to: 1500, ms: 380, volume: 0.3 }, ...tune([1568, 1319, 1047], 80, 0.4)],
  splash: [
    { wave: 'noise', pitch: 1500, to: 400, ms: 480 },
    { pitch: 300, to: 700, ms: 90, at: 220, volume: 0.6 },
    { pitch: 380, to: 900, ms: 90, at: 360, volume: 0.5 },
  ],
  bump: [
    { pitch: 170, to: 60, ms: 200 },
    { wave: 'noise', pitch: 400, ms: 70 },
  ],
  dizzy: tune([1319, 1175, 1319, 1175, 1047], 110, 0.3),
  shrug: tune([330, 294], 130, 0.55),
  win: [
    ...tune([523, 659, 784, 1047], 100),
    { wave: 'triangle', pitch: 1319, at: 440, ms: 650 },
    { pitch: 784, at: 440, ms: 650 },
  ],
  miss: [
    { wave: 'triangle', pitch: 349, to: 330, ms: 200, volume: 0.7 },
    { wave: 'triangle', pitch: 349, to: 494, ms: 320, at: 220, volume: 0.7 },
  ],
  circles: tune([392, 494, 587, 494, 392, 494, 587, 494], 100, 0.45),
} satisfies Record<string, Sound>;

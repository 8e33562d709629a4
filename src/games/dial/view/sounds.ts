import type { Sound, Tone } from '../../../stage/view.ts';
import type { Friend } from '../calls.ts';

const times = (count: number, tone: (index: number) => Tone): Sound =>
  Array.from({ length: count }, (_, index) => tone(index));

export const wind = (ms: number): Sound => [
  { wave: 'noise', pitch: 500, to: 1100, ms, volume: 0.25 },
  { wave: 'triangle', pitch: 900, at: ms, ms: 25, volume: 0.5 },
];

export const clicks = (count: number, apart: number): Sound =>
  times(count, (click) => ({ wave: 'square', pitch: 1500, to: 500, at: click * apart, ms: 14, volume: 0.4 }));

/** A clapper between two bells. */
export const BELL = times(12, (hit) => ({
  wave: 'triangle',
  pitch: hit % 2 ? 1660 : 1320,
  at: hit * 36,
  ms: 90,
  volume: 0.5,
}));

export const ENGAGED = times(3, (beep) => ({ pitch: 400, at: beep * 240, ms: 150 }));

export const VOICES: Record<Friend, Sound> = {
  cat: [
    { wave: 'sawtooth', pitch: 620, to: 980, ms: 150, volume: 0.3 },
    { wave: 'sawtooth', pitch: 980, to: 560, at: 130, ms: 320, volume: 0.3 },
  ],
  frog: times(2, (croak) => ({ wave: 'sawtooth', pitch: 110, to: 190, at: croak * 190, ms: 130, volume: 0.5 })),
  owl: times(2, (hoot) => ({ pitch: 430, to: 370, at: hoot * 280, ms: 200 + hoot * 160 })),
  robot: times(5, (beep) => ({
    wave: 'square',
    pitch: 440 + ((beep * 3) % 5) * 170,
    at: beep * 80,
    ms: 70,
    volume: 0.3,
  })),
  octopus: times(8, (bubble) => ({ pitch: 260 + bubble * 50, to: 620 + bubble * 70, at: bubble * 60, ms: 55 })),
  rabbit: times(3, (hop) => ({ wave: 'triangle', pitch: 500 + hop * 120, to: 1300, at: hop * 140, ms: 110 })),
};

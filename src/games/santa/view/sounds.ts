import type { Sound } from '../../../stage/view.ts';

/** Chimes at `pitches`, one every `beat` milliseconds. A pitch of 0 is a rest. */
const chimes = (pitches: readonly number[], beat: number): Sound =>
  pitches.flatMap((pitch, index) =>
    pitch
      ? [
          { pitch, at: index * beat, ms: 320, volume: 0.7 },
          { pitch: pitch * 3, at: index * beat, ms: 110, volume: 0.15 },
        ]
      : [],
  );

const sleighBells = (shakes: number): Sound =>
  Array.from({ length: shakes }, (_, shake) => ({ wave: 'noise', pitch: 7000, at: shake * 130, ms: 90, volume: 0.35 }));

export const SOUNDS = {
  took: [{ wave: 'triangle', pitch: 520, to: 1040, ms: 130 }],
  gave: chimes([784, 988, 1319], 75),
  gaveVisitor: [...chimes([784, 988, 1175, 1568, 1976, 2349], 70), ...sleighBells(4)],
  refused: [
    { wave: 'triangle', pitch: 311, ms: 110 },
    { wave: 'triangle', pitch: 247, at: 130, ms: 180 },
  ],
  bumped: [
    { pitch: 150, to: 60, ms: 180 },
    { wave: 'noise', pitch: 900, ms: 260, volume: 0.4 },
  ],
  dealt: sleighBells(4),
  visitorCame: chimes([1568, 1319, 1568, 2093], 110),
  visitorLeft: [{ pitch: 880, to: 330, ms: 380, volume: 0.5 }],
  hurry: [{ wave: 'square', pitch: 1200, ms: 35, volume: 0.3 }],
  // The opening of Jingle Bells (1857).
  won: [...chimes([659, 659, 659, 0, 659, 659, 659, 0, 659, 784, 523, 587, 659], 130), ...sleighBells(13)],
  missed: chimes([523, 440, 349], 200),
} satisfies Record<string, Sound>;

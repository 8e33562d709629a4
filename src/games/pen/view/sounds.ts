import type { Sound } from '../../../stage/view.ts';
import type { PenEvent } from '../rules.ts';
import type { World } from '../world.ts';

/** Shorter actions come in quick succession, and would only rattle. */
const SHORTEST_HEARD_MS = 130;

export const WIN: Sound = [523, 659, 784, 1047].map((pitch, index) => ({
  wave: 'triangle',
  pitch,
  ms: 180,
  at: index * 110,
}));
export const MISS: Sound = [
  { wave: 'triangle', pitch: 392, ms: 140, volume: 0.6 },
  { wave: 'triangle', pitch: 330, ms: 220, at: 150, volume: 0.6 },
];

export function soundOf(event: PenEvent, { isDown }: World, ms: number): Sound {
  if (ms < SHORTEST_HEARD_MS) return [];
  if (event.type === 'turned') return [{ pitch: 440, to: event.by > 0 ? 560 : 350, ms: 110, volume: 0.35 }];
  if (event.type === 'marked') return [{ pitch: 330, to: 880, ms: 90, volume: 0.7 }];
  if (event.type === 'changed') return [{ wave: 'triangle', pitch: isDown ? 600 : 800, ms: 60, volume: 0.4 }];
  if (event.type === 'moved' && event.isJump) return [{ pitch: 300, to: 700, ms: 200, volume: 0.45 }];
  return isDown ? [{ wave: 'noise', pitch: 2400, to: 3400, ms: Math.min(ms, 260), volume: 0.35 }] : [];
}

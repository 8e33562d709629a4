import type { Moment } from '../../../core/engine/moment.ts';
import type { Point } from '../../../stage/art.ts';
import { ahead, standing, type Part, type Pose } from '../art/pose.ts';
import { middleOf } from '../art/scenery.ts';
import { isOnGem, type TurtleEvent } from '../rules.ts';
import type { World } from '../world.ts';

export type Crash = Extract<TurtleEvent, { type: 'crashed' }>;

/** The turtle, and what lies below and above it. */
export interface TurtleLook {
  readonly pose: Pose;
  readonly below?: readonly Part[];
  readonly above?: readonly Part[];
}

export const prop = (art: string, { x, y }: Point, scale = 1, angle = 0): Part => ({ art, x, y, scale, angle });

export const bubble = (art: string, { x, y }: Point, scale = 1): Part => prop(art, { x: x + 46, y: y - 52 }, scale);

export const isWet = ({ into }: Crash): boolean => into === 'puddle' || into === 'edge';

/** Where a crash into water leaves the turtle: in the puddle, or just off the bank. */
export function afloat(world: World, { at, into }: Crash): Pose {
  const pose = { ...standing(world.turtle), ...middleOf(at), face: 'startled', cheer: 1 } as const;
  return into === 'edge' ? { ...pose, ...ahead(pose, -14), size: 0.6 } : { ...pose, size: 0.8 };
}

/** How a moment looks. Its ending is animated by taking `time` from 0 to 1, where it stays. */
export function lookOf(world: World, { ending, events }: Moment, time = 1): TurtleLook {
  const pose = standing(world.turtle);
  const wave = (times: number): number => Math.sin(time * times * 2 * Math.PI);
  const grown = Math.min(1, time * 5);
  const gemOnBack = isOnGem(world) ? [prop('gem', ahead(pose, -14), 0.6)] : [];
  const crash = (events as readonly TurtleEvent[]).find((event) => event.type === 'crashed');

  if (crash && isWet(crash)) {
    const swimming = { ...afloat(world, crash), stride: wave(3) };
    const size = swimming.size!;
    const drops = [-1, 1].map((side) =>
      prop('drop', { x: swimming.x + side * 44 * size, y: swimming.y - 46 * size }, size, side * 40),
    );
    return { pose: swimming, below: [prop('water', swimming, size * (1.25 + wave(2) * 0.1))], above: drops };
  }
  if (crash) {
    const dazed = { ...pose, angle: pose.angle + wave(2) * 10, face: 'dizzy', neck: 0.7 } as const;
    const bang = prop('bang', ahead(pose, crash.move === 'jump' ? 155 : 58), 0.9);
    return { pose: dazed, below: [bang], above: starsRound(ahead(dazed, 23), time) };
  }
  switch (ending?.outcome) {
    case 'win': {
      const lift = Math.abs(wave(1)) * 0.6;
      const gem = ahead({ ...pose, y: pose.y - lift * 60 }, -22);
      return {
        pose: { ...pose, face: 'happy', lift, cheer: 1, stride: wave(4) * 0.6 },
        below: [prop('rays', pose, grown, time * 90)],
        // A right prediction is a win too, wherever the turtle stops.
        above: isOnGem(world) ? [prop('gem', gem, 0.7 + lift * 0.6)] : [],
      };
    }
    case 'miss':
      return {
        pose: { ...pose, angle: pose.angle + wave(1) * 28, face: 'puzzled' },
        above: [bubble('question', pose, grown)],
      };
    case 'endless':
      return {
        pose: { ...pose, angle: pose.angle + 720 * (1 - (1 - time) ** 2), face: 'dizzy' },
        above: [...gemOnBack, bubble('circles', pose, grown)],
      };
    default:
      return { pose, above: gemOnBack };
  }
}

const starsRound = ({ x, y }: Point, time: number): Part[] =>
  [0, 1, 2].map((index) => {
    const turn = (index / 3 + time * 1.5 + 0.25) * 2 * Math.PI;
    return prop('star', { x: x + Math.cos(turn) * 29, y: y - 29 + Math.sin(turn) * 10 }, 0.85, index * 25);
  });

import { withCharacter, type Cell } from '../../../core/engine/grid.ts';
import type { Moment } from '../../../core/engine/moment.ts';
import type { Point } from '../../../stage/art.ts';
import type { Animations, DrawingContext } from '../../../stage/view.ts';
import { ahead, standing, type Part, type Pose } from '../art/pose.ts';
import { middleOf } from '../art/scenery.ts';
import type { TurtleEvent } from '../rules.ts';
import type { World } from '../world.ts';
import type { Ground } from './ground.ts';
import { sounds } from './sounds.ts';
import { afloat, bubble, isWet, prop, type Crash, type TurtleLook } from './turtle-look.ts';

const MS = { walk: 400, turn: 320, hop: 600, laser: 420, melt: 760, shrug: 620, bump: 480 };

/** What the animations move. */
export interface AnimatedParts {
  readonly ground: Ground;
  turtle(look: TurtleLook): void;
  /** A box or a block of ice, while it is out of the ground. */
  loose(part: Part): void;
  /** Shows the footprints of a move, at a strength from 0 to 1. */
  prints(move: Moment, strength: number): void;
}

const between = (from: Point, to: Point, part: number): Point => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
});

/** From 0 up to 1 and back. */
const arch = (time: number): number => Math.sin(time * Math.PI);

export function animationsFor(context: DrawingContext, parts: AnimatedParts): Animations<World, TurtleEvent> {
  const lively = (amount: number): number => (context.reducedMotion ? 0 : amount);
  const takeUp = (world: World, cell: Cell): void => parts.ground.lay(withCharacter(world.rows, cell, '.'));

  function act(ms: number, frame: (time: number) => TurtleLook, ease = 'Linear'): number {
    context.during(ms, (time) => parts.turtle(frame(time)), { ease });
    return ms;
  }

  function splash(world: World, crash: Crash, pose: Pose): number {
    const [end, hops] = [afloat(world, crash), crash.move === 'jump'];
    const ms = hops ? MS.hop : MS.walk;
    context.sound(sounds.splash, ms * 0.85);
    context.burst({ art: ['drop'], at: end, count: 14, reach: 95, fall: 45, ms: 700, delay: ms * 0.85 });
    return act(ms, (time) => ({
      pose: {
        ...(time < 0.7 ? pose : end),
        ...between(pose, end, time),
        size: 1 + (end.size! - 1) * time ** 3,
        lift: hops ? arch(time) : 0,
        stride: hops ? 0 : arch(time * 4),
      },
    }));
  }

  function bump({ move, into }: Crash, pose: Pose): number {
    const [ms, reach] = move === 'jump' ? [MS.hop + 200, 135] : [MS.bump, 24];
    const art = [into === 'ice' ? 'sparkle' : 'puff', 'star'];
    context.sound(sounds.bump, ms / 2);
    context.burst({ art, at: ahead(pose, reach + 35), count: 7, reach: 55, ms: 450, delay: ms / 2 });
    return act(ms, (time) => ({
      pose: {
        ...pose,
        ...ahead(pose, reach * (1 - Math.abs(2 * time - 1))),
        lift: move === 'jump' ? Math.abs(arch(time * 2)) * 0.7 : 0,
        ...(time > 0.5 && { face: 'dizzy', neck: (time - 0.5) * 1.4 }),
      },
    }));
  }

  return {
    moved({ to }, { before, moment }) {
      const pose = standing(before.turtle);
      context.sound(sounds.walk);
      context.during(MS.walk, (time) => parts.prints(moment, time), { ease: 'Cubic.In' });
      const walk = (time: number): TurtleLook => ({
        pose: {
          ...pose,
          ...between(pose, middleOf(to), time),
          stride: arch(time * 4),
          angle: pose.angle + lively(arch(time * 4) * 4),
        },
      });
      return act(MS.walk, walk, 'Sine.InOut');
    },

    turned({ side }, { before }) {
      const pose = standing(before.turtle);
      const quarter = side === 'left' ? -90 : 90;
      context.sound(sounds[side]);
      return act(
        MS.turn,
        (time) => ({ pose: { ...pose, angle: pose.angle + quarter * time, stride: arch(time * 2) } }),
        'Sine.InOut',
      );
    },

    jumped({ to }, { before, moment }) {
      const pose = standing(before.turtle);
      context.sound(sounds.hop);
      context.sound(sounds.land, MS.hop * 0.95);
      context.burst({ art: ['puff'], at: middleOf(to), count: 7, reach: 60, ms: 350, delay: MS.hop * 0.95 });
      context.during(MS.hop, (time) => parts.prints(moment, time), { ease: 'Cubic.In' });
      return act(MS.hop, (time) => ({
        pose: { ...pose, ...between(pose, middleOf(to), time), lift: arch(time), cheer: arch(time), face: 'happy' },
      }));
    },

    pushed({ from, to }, { before }) {
      takeUp(before, from);
      const slide = (time: number): void => parts.loose(prop('box', between(middleOf(from), middleOf(to), time)));
      slide(0);
      context.during(MS.walk, slide, { ease: 'Sine.InOut' });
      context.sound(sounds.push);
      context.burst({
        art: ['puff'],
        at: between(middleOf(from), middleOf(to), 0.5),
        count: 4,
        reach: 55,
        ms: 400,
        delay: 150,
      });
      return MS.walk;
    },

    fired({ at }, { before }) {
      const pose = standing(before.turtle);
      context.sound(sounds.laser);
      context.burst({ art: ['sparkle'], at: middleOf(at), count: 6, reach: 45, ms: 350, delay: 120 });
      return act(MS.laser, (time) => ({
        pose: { ...pose, ...ahead(pose, lively(-7 * arch(time))), cheer: arch(time) * 0.5 },
        above: time < 1 ? [prop('beam', ahead(pose, 52 + 26 * arch(time) ** 0.4), arch(time) ** 0.4, pose.angle)] : [],
      }));
    },

    melted({ at }, { before }) {
      const { x, y } = middleOf(at);
      takeUp(before, at);
      const shrink = (time: number): void => parts.loose(prop('ice', { x, y: y + time * 30 }, 1 - time));
      shrink(0);
      context.during(MS.melt, shrink, { ease: 'Cubic.In' });
      context.sound(sounds.melt, 250);
      context.burst({ art: ['puff', 'drop'], at: { x, y }, count: 10, reach: 55, fall: -40, ms: 650, delay: 330 });
      return MS.melt;
    },

    blocked({ move }, { before }) {
      const pose = standing(before.turtle);
      context.sound(sounds.shrug, 150);
      return act(MS.shrug, (time) => {
        const [attempt, shrug] = [arch(Math.min(1, time / 0.4)), arch(Math.max(0, time - 0.3) / 0.7)];
        const tried = move === 'jump' ? { lift: attempt * 0.3 } : ahead(pose, attempt * 14);
        return {
          pose: { ...pose, ...tried, cheer: shrug, neck: 1 - shrug * 0.4, ...(time > 0.3 && { face: 'puzzled' }) },
          above: [bubble('shrug', pose, Math.min(1, shrug * 2))],
        };
      });
    },

    crashed(crash, { before }) {
      const pose = standing(before.turtle);
      context.sound(crash.move === 'jump' ? sounds.hop : sounds.walk);
      return isWet(crash) ? splash(before, crash, pose) : bump(crash, pose);
    },
  };
}

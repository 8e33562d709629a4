import type { Animations, Drawing, DrawingContext } from '../../../stage/view.ts';
import { above } from '../art/actor-pieces.ts';
import type { Point } from '../physics.ts';
import type { PipesEvent, World } from '../world.ts';
import { kickSound, SOUNDS } from './sounds.ts';

const CONFETTI = ['sparkYellow', 'sparkPink', 'sparkCyan'];

/** The sounds and sparks for each event and ending. */
export function effects(
  context: DrawingContext,
  shakePipes: (pixels: number) => void,
): Pick<Drawing<World, PipesEvent>, 'animations' | 'endings'> {
  const sparks = (art: readonly string[], at: Point, count: number, reach: number): void =>
    context.burst({ art, at: above(at, 7), count, reach, fall: reach / 3, ms: 300 + 8 * reach });
  const showPoints = (at: Point, points: number, height = 22): void =>
    context.burst({
      art: [`points${points}`],
      at: above(at, height),
      count: 1,
      reach: 0,
      fall: -12,
      upright: true,
      ms: 900,
    });
  const sounded =
    (name: keyof typeof SOUNDS, art: readonly string[] = [], count = 0, reach = 0) =>
    (at: Point): void => {
      context.sound(SOUNDS[name]);
      if (count) sparks(art, at, count, reach);
    };

  const animations: Animations<World, PipesEvent> = {
    jumped: sounded('jumped'),
    landed: (at) => context.burst({ art: ['dust'], at: above(at, 1), count: 4, reach: 9, ms: 220 }),
    bumped: sounded('bumped', ['sparkCyan'], 3, 12),
    knocked: sounded('knocked'),
    flipped: sounded('flipped', ['pip'], 6, 18),
    recovered: sounded('recovered', ['anger'], 3, 14),
    emerged: sounded('emerged'),
    drained: (at) => sparks(['sparkPink'], at, 4, 10),
    popped: sounded('popped', CONFETTI, 10, 28),
    hurt: sounded('hurt', ['sparkCyan', 'sparkYellow'], 10, 30),
    revived: sounded('revived', ['sparkCyan'], 8, 22),
    wave: sounded('wave'),
    shower: sounded('shower', ['star'], 10, 90),
    powered: (at) => {
      sounded('powered', ['sparkYellow'], 16, 70)(at);
      if (context.reducedMotion) return;
      context.during(400, (progress) => shakePipes(Math.round(3 * (1 - progress) * Math.sin(progress * 30))));
    },
    kicked: (event) => {
      context.sound(kickSound(event.combo));
      // Enemies that are bowled over lie close together, so their points go up in steps.
      showPoints(event, event.points, 22 + 11 * ((event.combo - 1) % 4));
    },
    collected: (event) => {
      sounded(event.kind, ['sparkYellow'], 6, 16)(event);
      showPoints(event, event.points);
    },
  };

  function celebrate({ heroes }: World): void {
    context.sound(SOUNDS.win);
    for (const hero of heroes) sparks([...CONFETTI, 'star'], hero, 24, 70);
  }

  return {
    animations,
    endings: { win: { ms: 900, play: celebrate }, miss: { ms: 450, play: () => context.sound(SOUNDS.miss) } },
  };
}

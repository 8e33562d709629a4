import type { Moment } from '../../engine/moment.ts';
import type { Drawing, Studio, View } from '../../stage/view.ts';
import { art } from './art/index.ts';
import { COLOURS } from './art/garden.ts';
import { SQUARE } from './art/paint.ts';
import { boundsOf, middleOf } from './art/scenery.ts';
import type { TurtleEvent } from './rules.ts';
import { animationsFor } from './view/animations.ts';
import { celebrate, ENDING_MS } from './view/celebrate.ts';
import { DEPTHS, Figure, Parts } from './view/figure.ts';
import { Ground } from './view/ground.ts';
import { sounds } from './view/sounds.ts';
import { prop, tableauOf, type Tableau } from './view/tableau.ts';
import { TRAIL_MOMENTS, trailOf } from './view/trail.ts';
import type { World } from './world.ts';

export const view: View<World, TurtleEvent> = {
  backdrop: COLOURS.pond,
  art,
  bounds: ({ rows }) => boundsOf(rows[0]!.length, rows.length),
  grid: { square: SQUARE, size: ({ rows }) => ({ columns: rows[0]!.length, rows: rows.length }) },
  mount,
};

function mount(studio: Studio): Drawing<World, TurtleEvent> {
  const ground = new Ground(studio);
  const figure = new Figure(studio);
  const parts = (depth: number): Parts => new Parts(studio, depth);
  const [trail, newPrints] = [parts(DEPTHS.trail), parts(DEPTHS.trail)];
  const [gem, loose] = [parts(DEPTHS.gem), parts(DEPTHS.gem)];
  const [under, over] = [parts(DEPTHS.below), parts(DEPTHS.above)];
  let drawn: Moment;

  function turtle({ pose, below = [], above = [] }: Tableau): void {
    figure.strike(pose);
    under.show(below);
    over.show(above);
  }

  function ending(begin: (world: World) => void): { ms: number; play(world: World): void } {
    function play(world: World): void {
      begin(world);
      if (!studio.reducedMotion) studio.during(ENDING_MS, (time) => turtle(tableauOf(world, drawn, time)));
    }
    return { ms: ENDING_MS, play };
  }

  return {
    hero: figure,
    draw(world, scene) {
      drawn = scene.moment;
      ground.lay(world.rows);
      gem.show([prop('glow', middleOf(ground.gem)), prop('gem', middleOf(ground.gem))]);
      trail.show(trailOf([...scene.past(TRAIL_MOMENTS), drawn]));
      newPrints.show([]);
      loose.show([]);
      turtle(tableauOf(world, drawn));
    },
    animations: animationsFor(studio, {
      ground,
      turtle,
      loose: (part) => loose.show([part]),
      prints: (move, strength) =>
        newPrints.show(trailOf([move]).map((part) => ({ ...part, alpha: part.alpha * strength }))),
    }),
    endings: {
      win: ending(() => celebrate(studio, figure)),
      crash: ending(({ crash }) => studio.sound(crash === 'puddle' || crash === 'edge' ? [] : sounds.dizzy)),
      miss: ending(() => studio.sound(sounds.miss)),
      endless: ending(() => studio.sound(sounds.circles)),
    },
  };
}

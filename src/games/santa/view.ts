import type { Point } from '../../stage/art.ts';
import { PieceLayer } from '../../stage/piece-layer.ts';
import type { Piece } from '../../stage/pieces.ts';
import type { Animations, DrawingContext, View } from '../../stage/view.ts';
import { ART } from './art/index.ts';
import { boundsOf, figurePieces, figureScale, stripPieces } from './art/layout.ts';
import { scatter, sceneryAt } from './art/scenery.ts';
import { NIGHT } from './art/town.ts';
import { COLOURS } from './board.ts';
import type { SantaEvent } from './rules.ts';
import { centreOf, SQUARE } from './streets.ts';
import { SOUNDS } from './view/sounds.ts';
import { secondsLeft, type Town, type World } from './world.ts';

const FLAKES = 24;

/** Snow falls by the game's own clock, so it stops at a pause and rises on rewinding. */
function snowfall(world: World): Piece[] {
  const { x, y, width, height } = boundsOf(world);
  const time = 1e6 - (world.ticksLeft ?? 0);
  return Array.from({ length: FLAKES }, (_, flake) => {
    const [across, down] = [scatter({ x: flake, y: 1 }) / 1000, scatter({ x: 2, y: flake }) / 1000];
    return {
      art: 'flake',
      x: x + across * width + Math.sin(time / 50 + flake) * 12,
      y: y + ((down * height + time * (0.6 + (flake % 4) * 0.2)) % height),
      scale: (0.4 + (flake % 3) * 0.2) * figureScale(world.town),
      alpha: 0.6,
    };
  });
}

/** Gives a way to float a few pieces up from a place. `draw` clears `layer`, and each frame of the float refills it. */
const floater =
  (context: DrawingContext, layer: PieceLayer) =>
  (from: Point, pieces: (at: Point) => Piece[]): void =>
    context.during(800, (progress) =>
      layer.show(progress < 1 ? pieces({ x: from.x, y: from.y - 40 - progress * 45 }) : []),
    );

function animations(context: DrawingContext, notes: PieceLayer, bonus: PieceLayer): Animations<World, SantaEvent> {
  const sparkle = (at: Point, count: number, art = ['sparkle']): void =>
    context.burst({ art, at, count, reach: 50 + count * 4, ms: 600 });
  const figure = (words: string, at: Point, { town }: World, colour: string): Piece[] => [
    { words, ...at, size: 34, colour, outline: '#23203f', scale: figureScale(town) },
  ];
  const float = floater(context, notes);
  return {
    took({ present }) {
      context.sound(SOUNDS.took);
      sparkle(centreOf(present), 5);
    },
    gave({ to, points, isVisitor }, { after }) {
      context.sound(isVisitor ? SOUNDS.gaveVisitor : SOUNDS.gave);
      sparkle(centreOf(to), isVisitor ? 22 : 9);
      if (after.town.byHand || after.town.target)
        float(centreOf(to), (at) => figure(`+${points}`, at, after, '#ffd873'));
    },
    refused({ by }, { after }) {
      context.sound(SOUNDS.refused);
      float(centreOf(by), (at) => [{ art: 'cross', x: at.x + 36, y: at.y, scale: figureScale(after.town) }]);
    },
    bumped(_, { after }) {
      context.sound(SOUNDS.bumped);
      context.burst({ art: ['flake'], at: after.santa, count: 14, reach: 50, fall: 40, ms: 700 });
    },
    dealt({ bonusSeconds }, { after }) {
      context.sound(SOUNDS.dealt, 250);
      for (const present of after.presents) sparkle(centreOf(present), 5);
      if (!bonusSeconds) return;
      floater(context, bonus)({ x: boundsOf(after).width * 0.15, y: 130 }, (at) =>
        figure(`+${bonusSeconds}`, at, after, '#8dffbd'),
      );
    },
    visitorCame({ visitor }) {
      context.sound(SOUNDS.visitorCame, 150);
      sparkle(centreOf(visitor), 16);
    },
    visitorLeft({ visitor }) {
      context.sound(SOUNDS.visitorLeft);
      sparkle(centreOf(visitor), 12, ['flake']);
    },
    hurry: () => context.sound(SOUNDS.hurry),
  };
}

export const view: View<World, SantaEvent> = {
  backdrop: NIGHT,
  art: ART,
  bounds: boundsOf,
  tile: SQUARE,
  mount(context) {
    let town: Town | undefined;
    let shownInStrip = '';
    const scenery = context.tiles({ square: SQUARE, artAt: (cell) => (town ? sceneryAt(town, cell) : []) });
    const [figures, snow, strip, notes, bonus] = [10, 20, 30, 40, 50].map((depth) => new PieceLayer(context, depth));
    return {
      draw(world) {
        if (world.town !== town) {
          town = world.town;
          shownInStrip = '';
          scenery.repaint();
        }
        figures!.show(figurePieces(world, !context.reducedMotion));
        snow!.show(context.reducedMotion ? [] : snowfall(world));
        notes!.show([]);
        bonus!.show([]);
        const forStrip = `${world.sack.join()} ${world.score} ${secondsLeft(world)}`;
        if (forStrip !== shownInStrip) strip!.show(stripPieces(world));
        shownInStrip = forStrip;
      },
      animations: animations(context, notes!, bonus!),
      endings: {
        win: {
          ms: 1200,
          play({ santa }) {
            context.sound(SOUNDS.won, 250);
            context.burst({
              art: [...COLOURS, 'sparkle', 'sparkle'],
              at: santa,
              count: 15,
              reach: 190,
              fall: 60,
              ms: 1200,
            });
          },
        },
        miss: { ms: 500, play: () => context.sound(SOUNDS.missed) },
        crash: {
          ms: 400,
          play: ({ slip }) =>
            slip === 'nothing-here' || slip === 'nobody-here' ? context.sound(SOUNDS.refused) : undefined,
        },
      },
    };
  },
};

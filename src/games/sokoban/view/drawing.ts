import type { Cell } from '../../../core/engine/grid.ts';
import type { Point } from '../../../stage/art.ts';
import type { Image } from '../../../stage/phaser.ts';
import type { Drawing, DrawingContext } from '../../../stage/view.ts';
import { centreOf, Jetty } from '../art/jetty.ts';
import { COLOURS, SQUARE } from '../art/pieces.ts';
import { routeTo } from '../route.ts';
import type { SokobanEvent } from '../rules.ts';
import { stuckBoxes } from '../stuck.ts';
import type { Rows } from '../tiles.ts';
import type { World } from '../world.ts';
import { Crates } from './crates.ts';
import { SOUNDS } from './sounds.ts';

const MS = { walk: 170, push: 220, bump: 220, no: 700, win: 1300, miss: 600 };

const groundOf = (rows: Rows): string => rows.join('|').replaceAll('$', ' ').replaceAll('*', '.');

/** Up and back down, `times` over, as progress goes from 0 to 1. */
const swell = (progress: number, times = 1): number => Math.abs(Math.sin(progress * times * Math.PI));

export function mount(context: DrawingContext): Drawing<World, SokobanEvent> {
  const lively = Number(!context.reducedMotion);
  const crates = new Crates(context);
  const beaver = context.add.image(0, 0, 'south').setDepth(20).setOrigin(0.5, 0.54);
  const no = context.add.image(0, 0, 'no').setDepth(30);
  let shown: { rows: Rows; ground: string; jetty: Jetty } | null = null;
  const tiles = context.tiles({
    square: SQUARE,
    artAt: (cell) => shown?.jetty.artAt(cell) ?? [],
    colourAt: (cell) => parseInt(COLOURS[shown?.jetty.groundAt(cell) ?? 'water'].slice(1), 16),
  });

  function drawGround(world: World): void {
    if (world.rows === shown?.rows) return;
    const ground = groundOf(world.rows);
    const kept = ground === shown?.ground && shown.jetty.groundAt(world.player) === 'deck' ? shown.jetty : null;
    shown = { rows: world.rows, ground, jetty: kept ?? new Jetty(world) };
    if (!kept) tiles.repaint();
  }

  /** Puts an image `part` of the way from one square to another. */
  function slide(image: Image, from: Cell, to: Cell, part: number): void {
    const { x, y } = centreOf({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
    image.setPosition(x, y);
  }

  function wobble(images: Image[], ms: number): void {
    context.during(ms, (progress) => {
      for (const image of images) image.setAngle(lively * 7 * Math.sin(progress * 4 * Math.PI) * (1 - progress));
    });
  }

  function refuseTap({ x, y }: Point): void {
    no.setPosition(x, y).setAlpha(1);
    context.during(MS.no, (progress) => no.setAlpha(Math.min(1, 3 * (1 - progress))));
    context.sound(SOUNDS.no);
  }

  return {
    hero: beaver,

    draw(world, { moment }) {
      drawGround(world);
      crates.draw(world.rows);
      const heading = (moment.events as SokobanEvent[]).find((event) => event.type !== 'pushed')?.heading;
      // A block that only asks a question leaves the beaver facing as it was.
      const isAtRest = !moment.actions || beaver.texture.key === 'cheer';
      const pose = world.loose ? (heading ?? (isAtRest ? 'south' : beaver.texture.key)) : 'cheer';
      const { x, y } = centreOf(world.player);
      beaver.setTexture(pose).setPosition(x, y).setAngle(0);
      no.setAlpha(0);
    },

    animations: {
      moved({ from, to, heading }, { before, after }) {
        const isPushing = before.rows !== after.rows;
        const ms = isPushing ? MS.push : MS.walk;
        const foot = (to.x + to.y) % 2;
        const lean = isPushing ? 12 * (to.x - from.x) : 7 * (foot ? 1 : -1);
        beaver.setTexture(heading);
        context.sound(SOUNDS.steps[foot]!);
        context.during(ms, (progress) => {
          slide(beaver, from, to, progress);
          beaver.setAngle(lively * lean * swell(progress));
          if (!isPushing) beaver.y -= lively * 4 * swell(progress);
        });
        return ms;
      },
      pushed({ from, to, onGoal }, { after }) {
        const [crate] = crates.takeAt(from);
        context.during(MS.push, (progress) => slide(crate!, from, to, progress));
        context.sound(SOUNDS.scrape);
        context.burst({ art: ['dust'], at: centreOf({ x: from.x, y: from.y + 0.35 }), count: 4, reach: 26, ms: 300 });
        if (stuckBoxes(after.rows).length > crates.stuck) context.sound(SOUNDS.stuck, MS.push);
        else if (onGoal) {
          context.sound(SOUNDS.onGoal, MS.push);
          context.burst({ art: ['spark'], at: centreOf(to), count: 7, reach: 56, ms: 500, delay: MS.push });
        }
        return MS.push;
      },
      blocked({ at, heading }, { before }) {
        beaver.setTexture(heading);
        context.sound(SOUNDS.knock);
        context.during(MS.bump, (progress) => slide(beaver, before.player, at, 0.18 * swell(progress)));
        wobble(crates.takeAt(at), MS.bump);
        return MS.bump;
      },
    },

    endings: {
      win: {
        ms: MS.win,
        play({ player }) {
          const at = centreOf(player);
          const all = crates.take();
          context.sound(SOUNDS.win);
          context.burst({ art: ['spark', 'drop'], at, count: 26, reach: 170, fall: 60, ms: MS.win });
          context.during(MS.win, (progress) => {
            beaver.y = at.y - lively * 20 * swell(progress, 3);
            for (const crate of all) crate.setScale(1 + lively * 0.1 * swell(progress, 3));
          });
        },
      },
      miss: {
        ms: MS.miss,
        play() {
          context.sound(SOUNDS.miss);
          wobble(
            crates.take(({ art }) => art !== 'boxOnGoal'),
            MS.miss,
          );
        },
      },
    },

    tap(at, world) {
      const target = { x: Math.floor(at.x / SQUARE), y: Math.floor(at.y / SQUARE) };
      const route = routeTo(world, target);
      if (!route) refuseTap(centreOf(target));
      else if (route.length > 1)
        context.burst({ art: ['pawPrint'], at: centreOf(target), count: 1, reach: 0, ms: 600 });
      return (route ?? []).map((heading) => [heading]);
    },
  };
}

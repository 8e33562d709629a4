import type { Phrase } from '../../../core/text/catalogue.ts';
import type { Point } from '../../../stage/art.ts';
import type { Viewport } from '../../../stage/camera.ts';
import type { DragPhase } from '../../../stage/view.ts';
import { distance, endOf, startOf } from '../geometry.ts';
import { sidesOf, type Side } from '../judge/path.ts';
import { itemsOf } from '../log.ts';
import { strokesOf } from '../marks.ts';
import { cornerNear, endNear, lengthAlong, sideNear, type Corner, type Length } from '../measure.ts';
import { rounded } from '../narration.ts';
import { texts } from '../texts.ts';
import { oncePerDrawing, type World } from '../world.ts';
import type { Canvas } from './canvas.ts';
import { paintProtractor, paintRuler } from './instruments.ts';

export type Instrument = 'ruler' | 'protractor';

/** In CSS pixels: how far a press may travel and still be a tap, and how near a corner draws the ruler's end to it. */
const [TAP, SNAP] = [12, 22];
/** Each place that an arrow key passes over may mean a look at every side. This bounds the product. */
const MOST_WORK = 1_000_000;

/** The goal's sides come first, so where the drawing lies on the goal, it is the goal that is measured. */
const sidesIn = oncePerDrawing(({ sheet, marks }): Record<'goal' | 'all', Side[]> => {
  const goal = sidesOf(strokesOf(sheet.goal ?? []));
  return { goal, all: [...goal, ...sidesOf(strokesOf(itemsOf(marks)))] };
});

/** A corner of the goal is measured as if nothing had been drawn through it. */
function cornerIn(world: World, at: Point): Corner | undefined {
  const { goal, all } = sidesIn(world);
  const [ofGoal, ofAll] = [goal, all].map((sides) => cornerNear(sides, at, world.sheet.start));
  return ofGoal && (!ofAll || distance(ofGoal, ofAll) < 2) ? ofGoal : ofAll;
}

/** The instrument in hand, and where it lies. */
export class Measuring {
  instrument: Instrument | null = null;
  private length: Length | null = null;
  private corner: Corner | null = null;
  /** Where the arrow keys have got to: a side, or for the protractor, an end of one. */
  private place = -1;
  private press: { readonly at: Point; isDrag: boolean } | null = null;

  /** Takes up an instrument and lays it on the first thing that it can measure, or puts it away. */
  take(instrument: Instrument | null, world: World): void {
    this.instrument = instrument;
    this.length = this.corner = null;
    this.place = -1;
    this.moveOn(1, world);
  }

  moveOn(way: 1 | -1, world: World): void {
    if (!this.instrument) return;
    const sides = sidesIn(world).all;
    const most = Math.min(2 * sides.length, Math.ceil(MOST_WORK / sides.length));
    for (let passed = 0; passed < most; passed++) {
      const places = this.instrument === 'ruler' ? sides.length : sides.length + 1;
      this.place = (this.place + way + places) % places;
      if (this.instrument === 'ruler' ? this.layRuler(sides) : this.layProtractor(sides, world)) return;
    }
  }

  /** `at` has y upwards. */
  touch(phase: DragPhase, at: Point, world: World, pixel: number): void {
    const sides = sidesIn(world).all;
    if (phase === 'down') this.press = { at, isDrag: false };
    const { press } = this;
    if (phase === 'cancel' || !press) return;
    press.isDrag ||= distance(press.at, at) > TAP * pixel;
    const snapped = (point: Point): Point => {
      const end = endNear(sides, point);
      return end && distance(end, point) < SNAP * pixel ? end : point;
    };
    if (this.instrument === 'protractor') {
      this.corner = cornerIn(world, at) ?? this.corner;
    } else if (press.isDrag) {
      this.length = { from: snapped(press.at), to: snapped(at), isRadius: false };
    } else if (phase === 'up') {
      const side = sideNear(sides, at);
      this.length = side ? lengthAlong(sides, side) : null;
    }
  }

  /** What it shows, in words. */
  get reading(): Phrase | null {
    const { length, corner } = this;
    if (corner) {
      const inside = Math.abs(corner.angle);
      return texts('measuredCorner', { ...placeOf(corner), inside: rounded(inside), turn: rounded(180 - inside) });
    }
    if (!length) return this.instrument && texts('nothingToMeasure');
    const size = rounded(distance(length.from, length.to), 1);
    if (length.isRadius) return texts('measuredCircle', { radius: size });
    return texts('measuredLine', { ...placeOf(length.from), length: size });
  }

  paint(canvas: Canvas, { width, height, pixel }: Viewport, lang: string): void {
    const radius = Math.max(56, Math.min(Math.min(width, height) / pixel / 5.5, 90));
    if (this.length) paintRuler(canvas, this.length, pixel, lang);
    if (this.corner) paintProtractor(canvas, this.corner, pixel, radius, lang);
  }

  private layRuler(sides: readonly Side[]): boolean {
    const length = lengthAlong(sides, sides[this.place]!);
    // All the chords of one curve measure the same.
    if (length.isRadius && this.length?.isRadius && distance(length.from, this.length.from) < 0.01) return false;
    this.length = length;
    return true;
  }

  private layProtractor(sides: readonly Side[], world: World): boolean {
    const side = sides[this.place];
    if (side?.isChord) return false;
    const corner = cornerIn(world, side ? endOf(side) : startOf(sides[0]!));
    if (!corner || (this.corner && distance(corner, this.corner) < 0.01)) return false;
    this.corner = corner;
    return true;
  }
}

const placeOf = ({ x, y }: Point): Record<'x' | 'y', number> => ({ x: rounded(x, 1), y: rounded(y, 1) });

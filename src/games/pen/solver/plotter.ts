import { actionNode, type Statement } from '../../../core/language/tree.ts';
import type { Point } from '../../../stage/art.ts';
import { between, distance, turnBetween } from '../geometry.ts';
import { headingOf } from '../judge/path.ts';
import { COMPASS, headingTowards, type Direction } from '../rules.ts';
import type { World } from '../world.ts';
import { block, colourNode, turnsBetween, type Rounding } from './blocks.ts';

/** Points this near are one corner, and headings this near are one direction. */
export const SAME_PLACE = 0.9;
const SAME_WAY = 0.02;
const MOST_COMPASS_STEPS = 1000;

/** Writes the blocks that take a turtle from point to point, with what is on offer. Each move says whether it can be made. */
export class Plotter {
  readonly blocks: Statement[] = [];
  /** Where it would be if no number were rounded, so that equal sides get equal numbers. */
  at: Point;
  heading: number;
  private isDown: boolean;
  private colour: string;
  private readonly grid: number;

  constructor(
    { x, y, heading, isDown, colour, sheet }: World,
    private readonly offer: readonly string[],
    private readonly round: Rounding,
  ) {
    [this.at, this.heading, this.isDown, this.colour, this.grid] = [{ x, y }, heading, isDown, colour, sheet.grid];
  }

  add(action: Statement): boolean {
    return action.kind === 'action' && this.offer.includes(action.name) && this.blocks.push(action) > 0;
  }

  takeColour(colour: string | undefined): boolean {
    if (colour === undefined || colour === this.colour) return true;
    this.colour = colour;
    return this.add(actionNode('colour', [colourNode(colour)]));
  }

  draw(from: Point, to: Point): boolean {
    return this.setPen(true) && this.move(from, to);
  }

  get canSkip(): boolean {
    const has = (name: string): boolean => this.offer.includes(name);
    return has('jump') || has('jumpTo') || (has('penDown') && (has('penUp') || !this.isDown));
  }

  /** Goes to a point without drawing. */
  skipTo(to: Point): boolean {
    const { at, offer, round } = this;
    if (offer.includes('jump') && this.face(headingOf(between(at, to))))
      this.add(block('jump', round(distance(at, to))));
    else if (!this.add(block('jumpTo', round(to.x), round(to.y)))) return this.setPen(false) && this.move(at, to, true);
    this.at = to;
    return true;
  }

  private setPen(isDown: boolean): boolean {
    if (isDown === this.isDown) return true;
    this.isDown = isDown;
    return this.add(block(isDown ? 'penDown' : 'penUp'));
  }

  private move(from: Point, to: Point, mayBend = false): boolean {
    const { offer, round } = this;
    const [heading, length] = [headingOf(between(from, to)), distance(from, to)];
    this.at = to;
    if (offer.includes('back') && this.isFacing(heading + 180)) return this.add(block('back', round(length)));
    if (offer.includes('forward') && this.face(heading)) return this.add(block('forward', round(length)));
    return this.stepByCompass(from, to, mayBend) || this.add(block('goTo', round(to.x), round(to.y)));
  }

  private isFacing(heading: number): boolean {
    return Math.abs(turnBetween(this.heading, heading)) < SAME_WAY;
  }

  private face(heading: number): boolean {
    const [turn] = turnsBetween(this.heading, heading, this.offer, this.round);
    const isWorthTurning = !this.isFacing(heading) && this.round(Math.abs(turnBetween(this.heading, heading))) > 0;
    if (isWorthTurning && !(turn && this.add(turn))) return false;
    this.heading = heading;
    return true;
  }

  private stepByCompass(from: Point, to: Point, mayBend: boolean): boolean {
    let [across, up] = [Math.round((to.x - from.x) / this.grid), Math.round((to.y - from.y) / this.grid)];
    if (distance({ x: from.x + across * this.grid, y: from.y + up * this.grid }, to) > SAME_PLACE) return false;
    const offered = (Object.keys(COMPASS) as Direction[]).filter((direction) => this.offer.includes(direction));
    const towards = (x: number, y: number): Direction | undefined =>
      offered.find((direction) => COMPASS[direction][0] === Math.sign(x) && COMPASS[direction][1] === Math.sign(y));
    const steps: Direction[] = [];
    while (across || up) {
      const step = towards(across, up) ?? towards(across, 0);
      if (!step || steps.length > MOST_COMPASS_STEPS || (!mayBend && step !== (steps[0] ?? step))) return false;
      steps.push(step);
      [across, up] = [across - COMPASS[step][0], up - COMPASS[step][1]];
    }
    for (const step of steps) {
      this.add(block(step));
      this.heading = headingTowards(step);
    }
    return true;
  }
}

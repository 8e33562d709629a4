import { STEPS_A_STATE, type Budget } from '../../../core/solver/budget.ts';
import { LOST, WON, type FastRules, type PackedState } from '../../../core/solver/contract.ts';
import type { World } from '../world.ts';
import type { Estimate } from './distances.ts';
import {
  BOX,
  EDGE,
  GROUND,
  ICE,
  PUDDLE,
  WALL,
  isPath,
  turnedLeft,
  turnedRight,
  type PackedPose,
  type Terrain,
} from './terrain.ts';

const BYTES_A_LAYOUT = 100;
const UNCHANGED = ' ';

/**
 * The turtle's rules over numbers. A state is a layout's number times the count of poses, plus a pose.
 * A layout is a string with a character for each square that has ever changed, so its size does not grow with the board.
 */
export class TurtleRules implements FastRules {
  readonly start: PackedState;
  private readonly poses: number;
  private readonly layouts = [''];
  private readonly layoutNumbers = new Map([['', 0]]);
  /** Where each square that has ever changed has its character. */
  private readonly places = new Map<number, number>();

  constructor(
    private readonly terrain: Terrain,
    private readonly finish: World['finish'],
    private readonly estimate: Estimate,
    private readonly budget: Budget,
  ) {
    this.start = terrain.start;
    this.poses = terrain.tiles.length * 4;
  }

  act(state: PackedState, action: string): PackedState {
    const pose = state % this.poses;
    if (action === 'left') return state - pose + turnedLeft(pose);
    if (action === 'right') return state - pose + turnedRight(pose);
    const ahead = this.squareAhead(state, 1);
    const tile = this.tileAt(state, ahead);
    if (action === 'laser') return tile === ICE ? this.changed(state, [ahead, GROUND]) : state;
    if (action === 'forward' && isPath(tile)) return this.moved(state, ahead);
    const beyond = this.squareAhead(state, 2);
    if (action === 'jump') {
      if (tile !== GROUND && tile !== PUDDLE) return state;
      return isPath(this.tileAt(state, beyond)) ? this.moved(state, beyond) : LOST;
    }
    if (tile !== BOX) return tile === EDGE ? state : LOST;
    if (this.tileAt(state, beyond) !== GROUND) return state;
    return this.moved(this.changed(state, [ahead, GROUND], [beyond, BOX]), ahead);
  }

  holds(state: PackedState, condition: string): boolean {
    if (condition === 'onGem') return this.squareAhead(state, 0) === this.terrain.gem;
    if (condition === 'pathLeft') return this.holds(this.act(state, 'left'), 'pathAhead');
    if (condition === 'pathRight') return this.holds(this.act(state, 'right'), 'pathAhead');
    const tile = this.tileAt(state, this.squareAhead(state, 1));
    if (condition === 'pathAhead') return isPath(tile);
    if (condition === 'iceAhead') return tile === ICE;
    if (condition === 'puddleAhead') return tile === PUDDLE;
    if (condition === 'boxAhead') return tile === BOX;
    return condition === 'wallAhead' && (tile === WALL || tile === EDGE);
  }

  distance(state: PackedState): number {
    return this.estimate(state % this.poses);
  }

  squareAhead(state: PackedState, squares: number): number {
    const pose: PackedPose = state % this.poses;
    return (pose >> 2) + squares * this.terrain.strides[pose & 3]!;
  }

  tileAt(state: PackedState, square: number): number {
    const original = this.terrain.tiles[square]!;
    const place = state < this.poses ? undefined : this.places.get(square);
    const character = place === undefined ? UNCHANGED : (this.layoutOf(state)[place] ?? UNCHANGED);
    return character === UNCHANGED ? original : Number(character);
  }

  private moved(state: PackedState, square: number): PackedState {
    if (square === this.terrain.gem && this.finish === 'touch') return WON;
    return state + 4 * (square - this.squareAhead(state, 0));
  }

  private layoutOf(state: PackedState): string {
    return this.layouts[Math.floor(state / this.poses)]!;
  }

  changed(state: PackedState, ...changes: [square: number, tile: number][]): PackedState {
    let layout = this.layoutOf(state);
    for (const [square, tile] of changes) {
      const place = this.places.get(square) ?? this.places.size;
      this.places.set(square, place);
      const character = tile === this.terrain.tiles[square] ? UNCHANGED : tile;
      layout = layout.slice(0, place).padEnd(place, UNCHANGED) + character + layout.slice(place + 1);
    }
    return this.numberOf(layout.trimEnd()) * this.poses + (state % this.poses);
  }

  private numberOf(layout: string): number {
    this.budget.spend(STEPS_A_STATE + (layout.length >> 2));
    const known = this.layoutNumbers.get(layout);
    if (known !== undefined) return known;
    this.budget.claim(BYTES_A_LAYOUT + layout.length);
    this.layoutNumbers.set(layout, this.layouts.length);
    return this.layouts.push(layout) - 1;
  }
}

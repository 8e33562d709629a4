import type { Game, Input } from '../core/engine/game.ts';
import type { Cell } from '../core/engine/grid.ts';
import type { Moment } from '../core/engine/moment.ts';
import type { View } from './view.ts';

/** The moment to show, with a way to look back from it for things such as a trail. */
export interface Scene {
  readonly moment: Moment;
  /** Up to `count` moments before this one, oldest first. */
  past(count: number): readonly Moment[];
}

/** Where a playhead shows its moments. */
export interface Display {
  /** Draws a scene at once and in silence, dropping any animation. It may be of another board of the level. */
  show(scene: Scene): void;
  /**
   * Animates from `from` to `scene` with sound, the ending too if there is one, and says how many milliseconds that
   * takes. `speed` is 1 for the normal pace. In a game of ticks this is called once a frame, and the moment then
   * holds the events of every tick since the frame before.
   */
  play(from: Moment, scene: Scene, speed: number): number;
}

export interface StageOptions {
  /** Play by hand through the picture itself, such as tapping a square to walk there: inputs to feed, in order. */
  onInputs(inputs: readonly Input[]): void;
  /** A square was clicked or tapped, in a game that has squares. */
  onPick(cell: Cell): void;
}

/** Where a game is drawn and heard. It decides nothing, and sleeps while nothing moves. */
export interface Stage {
  /**
   * Loads a view's art, draws `scene`, and gives the display for later scenes. Calling it again replaces what was
   * there: the earlier display stops drawing, and an earlier call that is still loading gives null.
   */
  open(view: View, clock: Game['clock'], scene: Scene): Promise<Display | null>;
  /** Marks one square, or none: a prediction, or where a screen reader is. */
  mark(cell: Cell | null): void;
  /** The language of any words that the view draws. */
  lang: string;
  muted: boolean;
  /** Whether a person is playing, so that the view should take taps and drags. */
  byHand: boolean;
  destroy(): void;
}

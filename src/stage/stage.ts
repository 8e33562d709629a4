import type { Input } from '../engine/game.ts';
import type { Cell } from '../engine/grid.ts';
import type { Puzzle } from '../engine/level.ts';
import type { Moment } from '../engine/moment.ts';

/** The moment to show, with a way to look back from it for things such as a trail. */
export interface Scene {
  readonly moment: Moment;
  /** Up to `count` moments before this one, oldest first. */
  past(count: number): readonly Moment[];
}

export interface StageOptions {
  /** Play by hand through the picture itself, such as tapping a square to walk there: inputs to feed, in order. */
  onInputs(inputs: readonly Input[]): void;
  /** A square was clicked or tapped, in a game that has squares. */
  onPick(cell: Cell): void;
}

/** Where a game is drawn and heard. It decides nothing, and sleeps while nothing moves. */
export interface Stage {
  /** Loads the game's view and draws `scene`. Calling it again replaces what was there, even if that is still loading. */
  open(puzzle: Puzzle, scene: Scene): Promise<void>;
  /** Draws a scene at once and in silence, dropping any animation. It may be of another board of the level. */
  show(scene: Scene): void;
  /**
   * Animates from `from` to `scene` with sound, the ending too if there is one, and says how many milliseconds that
   * takes. `speed` is 1 for the normal pace. In a game of ticks this is called once a frame, and the moment then
   * holds the events of every tick since the frame before.
   */
  play(from: Moment, scene: Scene, speed: number): number;
  /** Marks one square, or none: a prediction, or where a screen reader is. */
  mark(cell: Cell | null): void;
  /** The language of any words that the view draws. */
  lang: string;
  muted: boolean;
  /** Whether a person is playing, so that the view should take taps and drags. */
  byHand: boolean;
  destroy(): void;
}

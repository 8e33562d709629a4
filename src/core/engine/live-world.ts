import { dequal } from 'dequal';
import type { Arguments, Ending, Game, GameEvent, Input } from './game.ts';

/** The world of a run that is under way. Where the game can, it is changed in place for as long as nobody holds it. */
export class LiveWorld {
  private isShared = true;
  private readonly inPlace: Game['inPlace'];

  constructor(
    private readonly game: Game,
    /** To be read at once. Use `snapshot` to keep it. */
    public current: unknown,
  ) {
    this.inPlace = game.inPlace;
  }

  /** The world as a value that will never change. */
  snapshot(): unknown {
    this.isShared = true;
    return this.current;
  }

  isSameAs(other: unknown): boolean {
    return this.game.isSame?.(this.current, other) ?? dequal(this.current, other);
  }

  /** Takes one step, and gives the game's ending if that brings one. What happens is added to `events`, if given. */
  step(input: Input, args: Arguments | undefined, events: GameEvent[] | null): Ending | null {
    const { inPlace } = this;
    if (events === null && inPlace !== undefined) {
      if (this.isShared) this.current = inPlace.copy(this.current);
      this.isShared = false;
      inPlace.step(this.current, input, args);
    } else {
      this.stepToNewWorld(input, args, events);
    }
    return this.game.outcome(this.current);
  }

  private stepToNewWorld(input: Input, args: Arguments | undefined, events: GameEvent[] | null): void {
    const result = this.game.step(this.current, input, args);
    this.current = result.world;
    // It may have parts in common with a world that someone holds.
    this.isShared = true;
    events?.push(...result.events);
  }
}

/** The state of a seeded generator (Mulberry32). It is a plain number, so it can live in a world. */
export type Seed = number;

/** Draws from a seed. Keep `seed` afterwards to go on from there. Levels and links depend on this sequence. */
export class Random {
  constructor(public seed: Seed) {}

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.seed = (this.seed + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(this.seed ^ (this.seed >>> 15), this.seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 up to, but not including, `sides`. */
  roll(sides: number): number {
    return Math.floor(this.fraction() * sides);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.roll(items.length)]!;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.map(() => left.splice(this.roll(left.length), 1)[0]!);
  }
}

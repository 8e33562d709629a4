export interface BudgetLimits {
  /**
   * Work, by count, so that the result is the same on every machine. A step is about one action run on a fast model;
   * a state that a search looks up and stores costs `STEPS_A_STATE`.
   */
  readonly steps?: number;
  readonly timeLimitMs?: number;
  readonly memoryMb?: number;
  /** Called a few times a second. */
  readonly onProgress?: (progress: SearchProgress) => void;
}

/** What a search knows so far, in whichever it counts: actions or blocks. */
export interface SizesKnown {
  /** The size of the best win yet. */
  readonly best?: number;
  /** No win is smaller than this. */
  readonly atLeast?: number;
}

export interface SearchProgress extends SizesKnown {
  /** How much of the budget has gone, from 0 to 1. The search may well end sooner. */
  readonly used: number;
}

export const STEPS_A_STATE = 20;

const DEFAULT_MEMORY_MB = 512;
const STEPS_BETWEEN_LOOKS = 20_000;
const MS_BETWEEN_REPORTS = 100;

class OutOfBudget extends Error {}

/** Bounds a search. `spend` and `claim` throw once it is used up, and the nearest `attempt` catches that. */
export class Budget {
  spent = 0;
  private claimed = 0;
  private lastStep: number;
  private deadline: number;
  private nextLook = 0;
  private nextReport = 0;
  private sizes: SizesKnown = {};
  private readonly began = Date.now();

  constructor(private readonly limits: BudgetLimits) {
    this.lastStep = limits.steps ?? Infinity;
    this.deadline = this.began + (limits.timeLimitMs ?? Infinity);
  }

  /**
   * Runs `work` on a share of the steps and time that are left. Gives undefined if those or the memory ran out.
   * The memory that it claimed is free again afterwards.
   */
  attempt<T>(work: () => T, share = 1): T | undefined {
    const { lastStep, deadline, claimed } = this;
    const now = Date.now();
    this.lastStep = Math.min(lastStep, this.spent + (lastStep - this.spent) * share);
    this.deadline = Math.min(deadline, now + (deadline - now) * share);
    this.nextLook = 0;
    try {
      return work();
    } catch (error) {
      if (error instanceof OutOfBudget) return undefined;
      throw error;
    } finally {
      this.lastStep = lastStep;
      this.deadline = deadline;
      this.claimed = claimed;
    }
  }

  /** Counts work. It is cheap enough for an inner loop. */
  spend(steps: number): void {
    this.spent += steps;
    if (this.spent >= this.nextLook) this.look();
  }

  /** Call this before taking memory. */
  claim(bytes: number): void {
    if (this.claimed + bytes > (this.limits.memoryMb ?? DEFAULT_MEMORY_MB) * 1e6) throw new OutOfBudget();
    this.claimed += bytes;
  }

  release(bytes: number): void {
    this.claimed -= bytes;
  }

  /** Sets what the next report of progress says. */
  tell(sizes: SizesKnown): void {
    this.sizes = sizes;
  }

  private look(): void {
    const now = Date.now();
    if (this.spent > this.lastStep || now > this.deadline) throw new OutOfBudget();
    this.nextLook = Math.min(this.spent + STEPS_BETWEEN_LOOKS, this.lastStep);
    const { steps = Infinity, timeLimitMs = Infinity, onProgress } = this.limits;
    if (!onProgress || now < this.nextReport) return;
    this.nextReport = now + MS_BETWEEN_REPORTS;
    onProgress({ ...this.sizes, used: Math.max(this.spent / steps, (now - this.began) / timeLimitMs) });
  }
}

const MOST_STEPS = 200;

/** Undo and redo, as whole states. They outlive the workspace, which is rebuilt when a tablet is turned. */
export class History<State> {
  private past: State[] = [];
  private future: State[] = [];

  /** Assigning to `present` amends it without making a step. */
  constructor(public present: State) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  record(state: State): void {
    this.past = [...this.past.slice(1 - MOST_STEPS), this.present];
    this.future = [];
    this.present = state;
  }

  /** Whether there was a step to take. */
  step(way: 'undo' | 'redo'): boolean {
    const [from, to] = way === 'undo' ? [this.past, this.future] : [this.future, this.past];
    if (!from.length) return false;
    to.push(this.present);
    this.present = from.pop()!;
    return true;
  }
}

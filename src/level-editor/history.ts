const MOST_STEPS = 200;

/** Undo and redo, over immutable values. */
export class History<Value> {
  private readonly past: Value[] = [];
  private future: Value[] = [];
  private lastField: string | undefined;

  /** Setting `now` amends the present without making a step. */
  constructor(public now: Value) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes in a row to one `field`, such as the letters of a title, are one step. */
  push(value: Value, field?: string): void {
    if (!field || field !== this.lastField) this.past.push(this.now);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.now = value;
    this.future = [];
    this.lastField = field;
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: Value[], to: Value[]): void {
    if (!from.length) return;
    to.push(this.now);
    this.now = from.pop()!;
    this.lastField = undefined;
  }
}

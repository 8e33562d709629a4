import { Task, TaskStatus, type TaskConfig } from '@lit/task';
import type { ReactiveElement } from 'lit';

/** A task that is aborted, with no error, when its element leaves the page, and runs again if the element comes back. */
export class ElementTask<const Args extends readonly unknown[], Value> extends Task<Args, Value> {
  private wasAborted = false;

  constructor(
    private readonly host: ReactiveElement,
    config: TaskConfig<Args, Value>,
  ) {
    super(host, { ...config, onError: (error) => host.isConnected && config.onError?.(error) });
  }

  /** Unlike `value`, it is undefined while a newer run is under way. */
  get latest(): Value | undefined {
    return this.status === TaskStatus.COMPLETE ? this.value : undefined;
  }

  /** Settles once the task has ended, well or badly, and its element has rendered the result. */
  get rendered(): Promise<unknown> {
    return this.host.updateComplete
      .then(() => this.taskComplete.catch(() => undefined))
      .then(() => this.host.updateComplete);
  }

  hostConnected(): void {
    if (this.wasAborted) void this.run();
  }

  hostDisconnected(): void {
    this.wasAborted = this.status === TaskStatus.PENDING;
    this.abort();
  }
}

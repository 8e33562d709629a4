import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Loads what an element shows. Starting again, or leaving the page, abandons the load before. */
export class Loading<Value> implements ReactiveController {
  value: Value | undefined;
  private latest: AbortController | null = null;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onFailure: (error: unknown) => void,
  ) {
    host.addController(this);
  }

  /** `value` stays as it is until the new one has come. */
  start(load: (signal: AbortSignal) => Promise<Value>): void {
    this.latest?.abort();
    const { signal } = (this.latest = new AbortController());
    load(signal).then(
      (value) => {
        if (signal.aborted) return;
        this.value = value;
        this.host.requestUpdate();
      },
      (error: unknown) => signal.aborted || this.onFailure(error),
    );
  }

  hostDisconnected(): void {
    this.latest?.abort();
  }
}

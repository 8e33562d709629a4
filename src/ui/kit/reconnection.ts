import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { call, ServerError } from '../../data/api/client.ts';

const ASK_EVERY_MS = 3000;

/** Watches for the server's return, so that no screen goes on saying that it cannot be reached. */
export class Reconnection implements ReactiveController {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: ReactiveControllerHost & { readonly isConnected: boolean }) {
    host.addController(this);
  }

  /** If `error` is that the server could not be reached, calls `onBack` once it answers. Any earlier watch ends. */
  watch(error: unknown, onBack: () => void): void {
    this.stop();
    if (!(error instanceof ServerError && error.isUnreachable && this.host.isConnected)) return;
    const timer = (this.timer = setTimeout(async () => {
      const failure = await call('GET /api/session').then(
        () => null,
        () => error,
      );
      if (timer !== this.timer) return;
      if (failure) this.watch(failure, onBack);
      else onBack();
    }, ASK_EVERY_MS));
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  hostDisconnected(): void {
    this.stop();
  }
}

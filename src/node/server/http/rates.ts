import { slowDown } from '../problem.ts';
import { Recent } from '../recent.ts';

const MINUTE = 60_000;

/** Keeps one caller from filling this process. A minute's requests may come all at once. */
export class Rate {
  private readonly callers = new Recent<{ paidUntil: number }>(50_000);

  constructor(private readonly perMinute: number) {}

  /** Counts a request, or declines it. */
  admit(caller: string): void {
    const wait = this.charge(caller, 0) - MINUTE + MINUTE / this.perMinute;
    if (wait > 0) slowDown(wait);
    this.charge(caller, 1);
  }

  /** Gives how far ahead of their rate the caller now is, in milliseconds. */
  charge(caller: string, requests: number): number {
    const now = Date.now();
    const account = this.callers.get(caller, () => ({ paidUntil: now }));
    account.paidUntil = Math.max(account.paidUntil, now) + (requests * MINUTE) / this.perMinute;
    return account.paidUntil - now;
  }
}

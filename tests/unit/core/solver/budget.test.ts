import { afterEach, describe, expect, it, vi } from 'vitest';
import { Budget } from '../../../../src/core/solver/budget.ts';

afterEach(() => vi.useRealTimers());

function spendAll(budget, each = () => {}) {
  for (;;) {
    budget.spend(1);
    each();
  }
}

describe('a budget', () => {
  it('stops at its count, and keeps back what a share leaves', () => {
    const budget = new Budget({ steps: 1000 });
    expect(budget.attempt(() => spendAll(budget), 0.25)).toBeUndefined();
    expect(budget.spent).toBe(251);
    budget.attempt(() => spendAll(budget));
    expect(budget.spent).toBe(1001);
  });

  it('stops at its time limit, and reports progress on the way', () => {
    vi.useFakeTimers({ now: 0 });
    const reports = [];
    const budget = new Budget({ timeLimitMs: 1000, onProgress: (progress) => reports.push(progress) });
    budget.tell({ best: 7 });
    budget.attempt(() => spendAll(budget, () => budget.spent % 20_000 || vi.advanceTimersByTime(250)));
    expect(Date.now()).toBe(1250);
    expect(reports).toEqual([0, 0.25, 0.5, 0.75, 1].map((used) => ({ best: 7, used })));
  });

  it('stops at its memory cap, and has that memory again afterwards', () => {
    const budget = new Budget({ memoryMb: 1 });
    const claim = (...amounts) => budget.attempt(() => amounts.map((bytes) => budget.claim(bytes)).length);
    expect([claim(600_000, 600_000), claim(900_000)]).toEqual([undefined, 1]);
  });

  it('lets other errors through', () => {
    expect(() => new Budget({}).attempt(() => JSON.parse('{'))).toThrow(SyntaxError);
  });
});

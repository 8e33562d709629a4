import type { Page } from 'playwright-core';
import { percentile, report } from './measure.ts';

export const SLOWDOWN = 4;

/**
 * The milliseconds between a page's frames, with the CPU slowed four times, for as long as `play` takes.
 * `play` presses the keys, or just waits.
 */
export async function frameTimes(page: Page, play: () => Promise<unknown>): Promise<number[]> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const watch = await page.evaluateHandle(() => {
    const watch = { stamps: [] as number[], request: 0 };
    const note = (stamp: number): void => {
      watch.stamps.push(stamp);
      watch.request = requestAnimationFrame(note);
    };
    watch.request = requestAnimationFrame(note);
    return watch;
  });
  await play();
  const stamps = await watch.evaluate(({ stamps, request }) => (cancelAnimationFrame(request), stamps));
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await devTools.detach();
  return stamps.slice(1).map((stamp, index) => stamp - stamps[index]);
}

/** Prints frames a second and the slowest 1% of frames. A 60 Hz screen that drops a frame now and then gives 57. */
export function reportFrames(name: string, times: readonly number[]): void {
  const seconds = times.reduce((sum, time) => sum + time, 0) / 1000;
  report(`${name}, CPU slowed ${SLOWDOWN} times`, times.length / seconds, 'frames a second', { atLeast: 57 });
  report(`${name}, slowest 1% of frames`, percentile(times, 99), 'ms');
}

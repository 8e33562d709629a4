// 100,000 strokes in the built site: from Run at instant speed until they are on the screen, and then the timeline.
import { Random } from '../src/core/engine/random.ts';
import { launchBrowser, openPage, serveHost, serveSite, tagFor, whenReady } from '../tests/journeys/browser.ts';
import { percentile, report } from './measure.ts';
import { spiralOf, starOf } from './pen-programs.ts';

const STROKES = 100_000;
const FRAME_MS = 1000 / 60;
const level = {
  version: 1,
  id: 'sheet',
  game: 'pen',
  blocks: ['forward', 'left', 'nextColour', 'repeat'],
  boards: [{}],
};

const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
const host = await serveHost(site, tagFor(level));
const { page } = await openPage(browser, host.url);
await whenReady(page);
while (!(await page.locator('button.speed').getAttribute('aria-label'))!.includes('instant')) {
  await page.locator('button.speed').click();
}

/** In the page: waits for the next frame to be painted. Reading a pixel makes the canvas finish what it has put off. */
const painted = await page.locator('turtle-stage canvas').evaluateHandle((canvas: HTMLCanvasElement) => {
  const probe = new OffscreenCanvas(1, 1).getContext('2d')!;
  return async (): Promise<void> => {
    await new Promise(requestAnimationFrame);
    probe.drawImage(canvas, 0, 0);
    probe.getImageData(0, 0, 1, 1);
  };
});

for (const [name, program] of Object.entries({ 'short strokes': spiralOf(STROKES), 'long strokes': starOf(STROKES) })) {
  await page.evaluate((program) => void (document.querySelector('turtle-lab')!.program = program), program);
  const ms = await painted.evaluate(async (painted, strokes) => {
    const began = performance.now();
    const { boards } = await document.querySelector('turtle-lab')!.run();
    if (boards[0].lines!.length !== strokes) throw new Error('Not all the strokes were drawn.');
    // Catching up may take a few frames. All is on the screen once two in a row are quick.
    for (let quick = 0, end = 0; ;) {
      const before = performance.now();
      await painted();
      if (performance.now() - before < 100 && end) quick++;
      else [quick, end] = [0, performance.now()];
      if (quick === 2) return end - began;
    }
  }, STROKES);
  report(`100,000 ${name} drawn at instant speed`, ms, 'ms', { atMost: 1000 });

  const random = new Random(3);
  const seeks: number[] = [];
  for (let seek = 0; seek < 60; seek++) {
    const work = async (timeline: HTMLInputElement, [painted, share]): Promise<number> => {
      // From the start of a frame, as a browser gives a pointer's moves.
      await new Promise(requestAnimationFrame);
      const began = performance.now();
      timeline.value = String(Math.round(Number(timeline.max) * share));
      timeline.dispatchEvent(new Event('input'));
      await painted();
      return performance.now() - began;
    };
    seeks.push(await page.locator('input.timeline').evaluate(work, [painted, random.roll(1000) / 1000] as const));
  }
  report(`any moment of the ${name} on the screen, median`, percentile(seeks, 50) / FRAME_MS, 'frames');
  report(`any moment of the ${name} on the screen, slowest 5%`, percentile(seeks, 95) / FRAME_MS, 'frames', {
    atMost: 2,
  });
}

await Promise.all([browser.close(), site.close(), host.close()]);

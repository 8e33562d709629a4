// A drawing must come out the same to the last bit, and get the same mark, in Node and in every browser engine.
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { run } from '../../src/engine.ts';
import { serveHost, serveSite, tagFor } from '../journeys/browser.ts';
import { arc, circle, forward, jump, left, polygon, repeat } from '../unit/games/pen/draw.ts';
import { openChromium, openFirefox, openWebKit } from './drivers.ts';

const op = (name, ...of) => ({ op: name, of });
const wave = {
  count: 'n',
  from: 1,
  to: 60,
  by: 1,
  do: [
    forward(op('sqrt', { get: 'n' })),
    left(op('divide', op('sin', { get: 'n' }), 0.07)),
    jump(op('power', 1.07, 3.3)),
  ],
};
const levelWith = (board) => ({ version: 1, id: 'same', game: 'pen', blocks: 'all', seed: 5, boards: [board] });
const heptagon = levelWith({ picture: [polygon(7)] });

const CASES = [
  ['a heptagon just within the tolerance', heptagon, [polygon(7, 100, 51.55603775)], 'win'],
  ['a heptagon just beyond it', heptagon, [polygon(7, 100, 51.556037751)], 'miss'],
  ['a star of 500 odd turns', levelWith({}), [polygon(500, 123.4, 151.37)], 'win'],
  ['circles and arcs', levelWith({}), [repeat(7, circle(33.3), arc(-71, 100.1))], 'win'],
  ['sines, roots, powers and chance', levelWith({}), [wave, repeat(50, left(op('random', 0, 359)), forward(9))], 'win'],
];

describe.each([
  ['chromium', openChromium],
  ['firefox', openFirefox],
  ['webkit', openWebKit],
])('in %s', (_, openBrowser) => {
  let browser, site;
  beforeAll(async () => {
    site = await serveSite();
    browser = await openBrowser();
  });
  afterAll(() => Promise.all([browser?.close(), site.close()]));

  it.each(CASES)('%s is drawn and marked as in Node', async (_, level, program, outcome) => {
    await browser.open((await serveHost(site, tagFor(level))).url);
    // As text, since a driver may round the numbers that it passes on.
    const found = await browser.evaluate(async (text) => {
      await customElements.whenDefined('turtle-lab');
      const lab = document.querySelector('turtle-lab');
      await lab.ready;
      const within = (root) =>
        [...root.querySelectorAll('*')].flatMap((one) => [one, ...(one.shadowRoot ? within(one.shadowRoot) : [])]);
      const speed = within(document).find((one) => one.matches('button.speed'));
      while (!speed.title.includes('instant')) await new Promise((later) => setTimeout(later, 50, speed.click()));
      lab.program = JSON.parse(text);
      return JSON.stringify(await lab.run());
    }, JSON.stringify(program));
    const expected = JSON.parse(JSON.stringify(run(level, program)));
    expect(expected.outcome).toBe(outcome);
    expect(JSON.parse(found)).toMatchObject(expected);
  });
});

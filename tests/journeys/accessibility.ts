import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
/** Blockly gives its toolbox the role of a list box, and puts groups in it. */
const BLOCKLYS_OWN = /^aria-required-children at .* <g /;

/** What axe finds against WCAG 2.2 AA, one line for each. */
export async function violationsOn(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'] }),
  );
  const lines = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, html }) => `${id} at ${target} ${html.slice(0, 80)}`),
  );
  return lines.filter((line) => !BLOCKLYS_OWN.test(line));
}

/** Presses Tab until the focus is on `locator` or inside it. */
export async function tabTo(page, locator) {
  for (let presses = 0; presses < 60; presses++) {
    if (await locator.evaluate((element) => element.matches(':focus-within'))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${locator}`);
}

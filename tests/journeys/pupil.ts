// What a pupil does on a page.
export const toolboxBlocks = (page) => page.locator('.blocklyFlyout .blocklyBlock');
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const programOf = (page) => page.evaluate(() => document.querySelector('turtle-lab').program);
export const setProgram = (page, program) =>
  page.evaluate((wanted) => void (document.querySelector('turtle-lab').program = wanted), program);
export const speech = (page) => page.locator('.speech p').innerText();

/** Drags a toolbox block with the mouse to under the program, or to `offset` from there. */
export async function dragBlock(page, word, offset = { x: 0, y: 0 }) {
  const from = await toolboxBlocks(page).filter({ hasText: word }).first().boundingBox();
  const to = await page.locator('svg.blocklySvg .blocklyBlock').first().boundingBox();
  await page.mouse.move(from.x + 14, from.y + 14);
  await page.mouse.down();
  await page.mouse.move(from.x + 60, from.y + 60, { steps: 5 });
  await page.mouse.move(to.x + 14 + offset.x, to.y + to.height + 10 + offset.y, { steps: 10 });
  await page.mouse.up();
}

/** Whether a control is whole on the screen, and large enough for a finger. */
export async function isInReach(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const screen = page.viewportSize();
  return Math.min(width, height) >= 44 && x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
}

// The maze lab as a visitor uses it. Its journeys and its benchmark share these.
import { boundsOf } from '../../src/games/turtle/art/scenery.ts';
import { Camera } from '../../src/stage/camera.ts';
import { openPage, whenReady } from './browser.ts';

export async function openMaze(browser, site, plan, mode, options = {}) {
  const { page, errors } = await openPage(
    browser,
    `${site.url}/#/mazes?${new URLSearchParams({ ...plan, mode })}`,
    options,
  );
  await whenReady(page);
  /** Where a square is on the page, while the whole maze is shown. */
  async function placeOf({ x, y }) {
    const box = await page.getByRole('application').boundingBox();
    const camera = new Camera(boundsOf(plan.width, plan.height), 100, () => undefined);
    camera.switchTo('whole');
    camera.screen = { width: Math.round(box.width), height: Math.round(box.height), density: 1 };
    const { viewport } = camera;
    return [box.x + (x * 100 + 50 - viewport.x) * viewport.zoom, box.y + (y * 100 + 50 - viewport.y) * viewport.zoom];
  }
  return {
    page,
    errors,
    placeOf,
    button: (name) => page.getByRole('button', { name, exact: true }),
    click: async (cell) => page.mouse.click(...(await placeOf(cell))),
    said: () => page.locator('.speech p').innerText(),
  };
}

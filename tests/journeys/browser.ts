// The built site on loopback, and pages in a real Chromium. Journeys and browser benchmarks share these.
import { createServer } from 'node:http';
import { preview } from 'vite';

export { launchBrowser } from '../../scripts/browser.mjs';

export const PHONE = { width: 360, height: 640 };
export const TABLET = { width: 768, height: 1024 };
export const LAPTOP = { width: 1366, height: 641 };

/** Serves `dist/`, open to other origins. */
export async function serveSite() {
  const server = await preview({ logLevel: 'silent', preview: { host: '127.0.0.1', port: 0, cors: true } });
  return { url: `http://127.0.0.1:${server.httpServer.address().port}`, close: () => server.close() };
}

/** Serves someone else's page, with `body` and the lab's script in it. */
export const serveHost = (site, body, headers) =>
  servePage(
    `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>Host</title><script type="module" src="${site.url}/turtle-lab.js"></script>
    <body marginwidth="0" marginheight="0"><main>${body}</main></html>`,
    headers,
  );

/** Serves `html` at every path of an origin of its own. */
export async function servePage(html, headers = {}) {
  const server = createServer((_, response) =>
    response.writeHead(200, { 'content-type': 'text/html', ...headers }).end(html),
  );
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  server.unref();
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}

export const tagFor = (level, attributes = '') =>
  `<turtle-lab ${attributes}><script type="application/json">${JSON.stringify(level).replaceAll('<', '\\u003c')}</script></turtle-lab>`;

/** A page in a fresh profile. `errors` gathers what it throws. */
export async function openPage(browser, url, options = {}) {
  const context = await browser.newContext({ viewport: LAPTOP, locale: 'en-US', serviceWorkers: 'block', ...options });
  const page = await context.newPage();
  const errors = [];
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(url);
  return { page, errors };
}

/** Waits until the page's first tag can be used. */
export const whenReady = (page) =>
  page.evaluate(() => customElements.whenDefined('turtle-lab').then(() => document.querySelector('turtle-lab').ready));

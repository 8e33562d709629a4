import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Keeps the browser from calling its makers. */
export const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];

const onPath = (names) =>
  process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

/** The path of a Chrome or Chromium on this machine, if there is one. */
export function findBrowser() {
  return process.env.CHROME_PATH ?? [...onPath(COMMANDS), ...APPLICATIONS, chromium.executablePath()].find(existsSync);
}

/** Debian's Chromium with no window of its own, which opens a page in half the time. */
export const findHeadlessShell = () => onPath(['chromium-headless-shell']).find(existsSync);

export const launchBrowser = (args = []) =>
  chromium.launch({ executablePath: findBrowser(), args: [...QUIET, ...args] });

// Gets a Chromium where there is none: Debian's if we may install packages, otherwise Playwright's.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser } from './browser.mjs';

const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
const command =
  isDebian && process.getuid() === 0
    ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium chromium-headless-shell'
    : 'npx playwright-core install chromium';

if (!findBrowser()) execSync(command, { stdio: 'inherit' });

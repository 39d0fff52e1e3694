// Finds a Chromium for the browser tests, and installs one where it can.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** Another name for the tests' own server. Unlike 127.0.0.1, it is not a secure context. */
export const LAN_HOST = 'laptop.test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function installed() {
  return findOnPath(NAMES) ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

function install() {
  const canUseApt = process.getuid?.() === 0 && findOnPath(['apt-get']);
  const command = canUseApt
    ? 'apt-get update -qq && apt-get install -y -qq chromium fonts-noto-cjk'
    : 'npx playwright install --no-shell chromium';
  console.log(`No Chromium found. Trying: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
  return installed();
}

export function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH names no file: ${chosen}`);
  const path = chosen || (installed() ?? install());
  if (path) return path;
  throw new Error(
    'The browser tests need Chromium or Chrome. Install one (on Debian: sudo apt-get install ' +
      'chromium), or set CHROMIUM_PATH to its program.',
  );
}

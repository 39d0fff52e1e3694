// Opens an address in Firefox or WebKit. They need no driver: the page reports to the test's server.

import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from '@playwright/test';
import { findOnPath } from './chromium.ts';

/** Firefox is to speak to the test's server and nothing else. */
const FIREFOX_PREFERENCES = {
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
};

function firefox(url, home) {
  const program = findOnPath(['firefox-esr', 'firefox']);
  if (!program) return null;
  const lines = Object.entries(FIREFOX_PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(home, 'user.js'), lines.join('\n'));
  return [program, '--headless', '--no-remote', '--profile', home, url];
}

/** WebKitGTK's own small browser, which has no updates or telemetry, and no headless mode. */
function webkit(url) {
  const display = findOnPath(['xvfb-run']);
  if (!display) return null;
  const program = readdirSync('/usr/lib')
    .flatMap((system) => ['4.1', '4.0'].map((api) => `/usr/lib/${system}/webkit2gtk-${api}`))
    .map((folder) => join(folder, 'MiniBrowser'))
    .find(existsSync);
  return program ? [display, '--auto-servernum', program, url] : null;
}

export const ENGINES = [
  { name: 'Firefox', command: firefox, packages: 'firefox-esr' },
  { name: 'WebKit', command: webkit, packages: 'webkit2gtk-driver xvfb xauth' },
];

/** Serves the game with `probe.js` of these files in its page, and gives the text that it reports. */
export function serveProbe(site, probeFiles): Promise<string> {
  const page = readFileSync(join(site.folder, 'index.html'), 'utf8');
  const files = {
    'index.html': [
      'text/html',
      page.replace('<script', '<script type="module" src="probe.js"></script><script'),
    ],
    ...probeFiles,
  };
  return new Promise((reported) => {
    site.intercept = (path, request, response) => {
      if (path === 'report') reported(text(request).finally(() => response.end()));
      else if (path in files)
        response.setHeader('content-type', files[path][0]).end(files[path][1]);
      else return false;
      return true;
    };
  });
}

/** A missing engine fails the test in CI. Elsewhere the test is skipped, and says so. */
function leaveOut(engine) {
  const missing = `${engine.name} is not installed (on Debian: ${engine.packages}).`;
  if (process.env.CI) throw new Error(`${missing} CI requires it.`);
  console.warn(`LEFT OUT: ${test.info().titlePath.join(' › ')}. ${missing}`);
  test.skip();
}

/** It keeps all its files in `home`. */
export function launch(engine, url, home) {
  mkdirSync(home, { recursive: true });
  const [program, ...options] = engine.command(url, home) ?? [];
  if (!program) leaveOut(engine);

  const { PATH } = process.env;
  // The last lets Firefox heed the setting that turns its remote settings off.
  const env = { PATH, HOME: home, LANG: 'C.UTF-8', MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' };
  // In a process group of its own, so that its helpers and its display end with it.
  const child = spawn(program, options, {
    env,
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let complaints = '';
  child.stderr.on('data', (text) => (complaints += text));
  const ended = new Promise((done) => child.on('exit', () => done(complaints)));
  return {
    /** Gives what it wrote to standard error. */
    ended,
    async close() {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!);
      await ended;
    },
  };
}

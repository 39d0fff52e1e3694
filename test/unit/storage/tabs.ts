// Tabs of one made-up browser, with no screen. They share `items` as their localStorage.

import { briefingOf, PILOTS } from '../../../src/engine.ts';
import { text } from '../../../src/i18n/languages/en/index.ts';
import { createLocale } from '../../../src/i18n/locale.ts';
import { parseAddress } from '../../../src/navigation/addresses.ts';
import {
  createAttempt,
  endAttempt,
  restoreAttempt,
  saveAttempt,
} from '../../../src/play/attempt.ts';
import { planFlight } from '../../../src/play/plan.ts';
import { savedFlights } from '../../../src/progress/progress.ts';
import { runToEnd } from '../../../src/replay/recorder.ts';
import { scriptFromData } from '../../../src/replay/script-data.ts';
import { createLocalStore } from '../../../src/storage/local.ts';
import { openLogbook } from '../../../src/storage/logbook.ts';
import { createProgressStore } from '../../../src/storage/progress-store.ts';
import { createSettings } from '../../../src/storage/settings.ts';
import { openSiteLabels } from '../../../src/storage/site-labels.ts';
import { viewOf } from '../../../src/views/views.ts';
import { madeUpHands } from '../input/hands.ts';
import { NOON } from './logbooks.ts';

/** `overrides` replaces some of localStorage's methods. */
export function localStoreOver(items, overrides = {}) {
  const problems: string[] = [];
  const onProblem = (problem) => problems.push(problem);
  const storage = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => delete items[key],
    ...overrides,
  };
  const local = createLocalStore({ storage: () => storage, now: () => NOON, onProblem });
  return { local, problems, onProblem };
}

/** As much of a game as a flight needs. Opening another over the same items is a reload. */
export function openTab(items = {}, { now = () => NOON, overrides = {} } = {}) {
  const { local, problems, onProblem } = localStoreOver(items, overrides);
  const logbook = openLogbook(now);
  const hands = madeUpHands();
  return {
    now,
    local,
    siteLabels: openSiteLabels(local),
    logbook,
    problems,
    hands,
    progress: createProgressStore({ local, logbook, now, onProblem }),
    settings: createSettings(local, {}),
    locale: createLocale('en', text, 'metres'),
    controls: { input: hands.input, device: 'keyboard' },
  };
}

export const latest = (tab) => savedFlights(tab.progress.read())[0];

export const visitTo = (address) => ({
  address: parseAddress(address),
  signal: new AbortController().signal,
});

/** A flight that has just had its first thrust. */
export async function begin(tab, address) {
  const attempt = createAttempt(tab, await planFlight(tab, visitTo(address), viewOf));
  if (!saveAttempt(tab, attempt)) throw new Error(`${address} was refused.`);
  return attempt;
}

export async function resume(tab, saved) {
  const script = scriptFromData(saved.script);
  const visit = visitTo(saved.address ?? `#/fly/${saved.mission}`);
  const plan = await planFlight(tab, visit, viewOf, { setup: script.setup, run: saved.run });
  return runToEnd(restoreAttempt(tab, plan, saved, script));
}

/** Flies as the cockpit commands, or with `pilot` in its place, and gives the last reading. */
export function flyOn({ recorder, cockpit }, { until = (_now) => false, pilot = null } = {}) {
  const { flight } = recorder;
  while (flight.telemetry.status === 'flying' && !until(flight.telemetry)) {
    recorder.step((pilot ?? cockpit.command)(flight.telemetry));
    recorder.assisted ||= cockpit.isComputerFlying();
  }
  return flight.telemetry;
}

export function finish(tab, attempt, options = {}) {
  flyOn(attempt, options);
  return endAttempt(tab, attempt);
}

/** Finishes on a pilot's commands, given as if by the player. */
export function land(tab, attempt, pilot = PILOTS.auto) {
  return finish(tab, attempt, { pilot: pilot(briefingOf(attempt.recorder.flight)) });
}

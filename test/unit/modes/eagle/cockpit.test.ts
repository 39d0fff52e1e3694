// What Eagle's cockpit does and says when the player changes who flies, or comes back to a flight.

import { beforeEach, describe, expect, it } from 'vitest';
import { pdiTime, PLANNED } from '../../../../src/modes/eagle/history.ts';
import { milestonesOf } from '../../../../src/modes/eagle/milestones.ts';
import { saveAttempt } from '../../../../src/play/attempt.ts';
import { savedFlights } from '../../../../src/progress/progress.ts';
import { cleanProfile } from '../../storage/logbooks.ts';
import { begin, flyOn, openTab, resume } from '../../storage/tabs.ts';

beforeEach(cleanProfile);

const until = (seconds) => ({ until: (now) => now.time >= seconds });

describe('P66 in the coast', () => {
  async function coasting() {
    const tab = openTab();
    const attempt = await begin(tab, '#/fly/eagle-orbit');
    flyOn(attempt, until(200));
    expect(attempt.recorder.flight.phase).toBe('coast');
    return { tab, attempt, flight: attempt.recorder.flight };
  }

  it('fires no engine on the way round from Watch to Watch', async () => {
    const { attempt, flight } = await coasting();
    const [{ fuel }, events] = [flight.telemetry, [...flight.events]];
    for (const seconds of [202, 204, 206]) {
      attempt.cockpit.act('autopilot');
      flyOn(attempt, until(seconds));
    }
    expect(attempt.cockpit.choices.map(([, name]) => name)).toEqual(['cues', 'p66', 'auto']);
    expect([flight.telemetry.fuel, flight.events]).toEqual([fuel, events]);
  });

  it('lights the engine once the player moves the lever', async () => {
    const { tab, attempt } = await coasting();
    attempt.cockpit.choose('p66');
    tab.hands.reading = { lever: 0.5 };
    expect(flyOn(attempt, until(202)).throttle).toBeGreaterThan(0);
  });
});

it.each([
  ['to full thrust', 1, 'throttle-down'],
  ['to off', 0, 'cutoff'],
])('a blip %s early in the burn fakes no milestone or time', async (_to, lever, logged) => {
  const tab = openTab();
  const attempt = await begin(tab, '#/fly/eagle-pdi');
  const { cockpit } = attempt;
  const { flight } = attempt.recorder;

  flyOn(attempt, until(3));
  cockpit.choose('cues');
  tab.hands.reading = { lever };
  flyOn(attempt, until(4.5));
  cockpit.choose('auto');
  const end = flyOn(attempt, until(Infinity));

  expect(end.status).toBe('landed');
  expect(flight.events.find(({ name }) => name === logged).time).toBeLessThan(6);
  expect(pdiTime('eagle-pdi', flight.events, end)).toBeLessThan(1);
  const milestones = milestonesOf(flight.events, end);
  const expected = PLANNED.slice(1);
  expect(milestones.map(({ name }) => name)).toEqual(expected.map(({ name }) => name));
  for (const [index, { name, time }] of expected.entries()) {
    expect(Math.abs(milestones[index].time - time), name).toBeLessThan(15);
  }
});

it('says what to do now on resuming at 502 m, and neither the brief nor old news', async () => {
  const items = {};
  const tab = openTab(items);
  const attempt = await begin(tab, '#/fly/eagle-high-gate');
  const said = ({ cockpit, recorder, phase }) =>
    cockpit.words(recorder.flight.telemetry, phase === 'waiting');
  expect(said(attempt).prompt.text).toMatch(/site comes into view/);
  flyOn(attempt, { until: (now) => now.altitude <= 502 });
  saveAttempt(tab, attempt);

  const reloaded = openTab(items);
  const { prompt, radio } = said(await resume(reloaded, savedFlights(reloaded.progress.read())[0]));
  expect(prompt.text).toMatch(/^The computer flies\./);
  expect(radio.line).toBeNull();
});

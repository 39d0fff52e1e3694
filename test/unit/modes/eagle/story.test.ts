// What is heard and shown on the way down and on the way home, in the real cockpits.

import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { fly, hashFlight, PILOTS } from '../../../../src/engine.ts';
import { eagle } from '../../../../src/i18n/languages/en/eagle.ts';
import { scoreFlight } from '../../../../src/modes/modes.ts';
import { saveAttempt } from '../../../../src/play/attempt.ts';
import { savedFlights } from '../../../../src/progress/progress.ts';
import { headline, verdict } from '../../../../src/screens/result/verdict.ts';
import { CHAPTERS } from '../../../../src/views/eagle/chapters.ts';
import { viewOf } from '../../../../src/views/views.ts';
import { cleanProfile } from '../../storage/logbooks.ts';
import { begin, flyOn, openTab, resume } from '../../storage/tabs.ts';

let realMs = 0;
beforeEach(() => {
  cleanProfile();
  vi.spyOn(performance, 'now').mockImplementation(() => realMs);
});
afterEach(() => vi.restoreAllMocks());

/** Flies at the most warp on offer, and looks at the screen ten times in each real second. */
async function watch(address, { flier = 'auto', hands = (_words, _now) => ({}) } = {}) {
  const tab = openTab();
  const attempt = await begin(tab, `#/fly/${address}`);
  const { cockpit, recorder } = attempt;
  const [heard, alarms, began] = [[], [], realMs];
  let lookAt = 0;
  cockpit.choose(flier);
  flyOn(attempt, {
    until(now) {
      realMs += 1000 / 60 / cockpit.warp();
      if (realMs < lookAt) return false;
      lookAt = realMs + 100;
      const words = cockpit.words(now, false);
      const { line, alarm } = words.radio;
      if (line && line.text !== heard.at(-1)?.text) heard.push({ ...line, ...now, realMs });
      if (alarm && now.time > (alarms.at(-1)?.time ?? -99) + 12)
        alarms.push({ alarm, time: now.time });
      const { hidden, buttons } = words.buttons[2];
      if (!hidden && !buttons[0].pressed) cockpit.act('warp');
      tab.hands.reading = hands(words, now);
      return false;
    },
  });
  const when = (line) => heard.find((each) => each.text === line);
  return { tab, flight: recorder.flight, heard, alarms, when, minutes: (realMs - began) / 60_000 };
}

const { calls } = eagle.story;

describe('the descent', () => {
  it('has its five alarms at their times, each long enough to read, and changes nothing', async () => {
    const { flight, alarms, heard, when } = await watch('eagle-pdi');
    expect(alarms.map(({ alarm }) => alarm)).toEqual(['1202', '1202', '1201', '1202', '1202']);
    alarms.forEach(({ time }, index) =>
      expect(time).toBeCloseTo([317, 357, 553, 578, 593][index], -0.5),
    );
    expect(heard[0].text).toBe(calls.go);
    for (const line of [calls.alarm('1202'), calls.justBusy, calls.alarm('1201')]) {
      const next = heard[heard.indexOf(when(line)) + 1];
      expect(next.realMs - when(line).realMs).toBeGreaterThan(2800);
    }
    expect(heard.filter((line) => line.text.endsWith(' up.')).length).toBeGreaterThanOrEqual(4);
    const story = ['fullThrust', 'throttleDown', 'site', 'lowGate', 'dust', 'contact'];
    expect(story.map((name) => when(calls[name]).time)).toEqual(
      [26, 385, 504, 612, 705, 717].map((time) => expect.closeTo(time, -1)),
    );
    expect(hashFlight(flight)).toBe(hashFlight(fly(flight.setup, PILOTS.auto, 900)));
  });

  it.each([
    ['eagle-high-gate', ['1201', '1202', '1202']],
    ['eagle-low-gate', []],
    ['eagle-school', []],
  ])('from %s tells only what falls inside it', async (id, codes) => {
    const { alarms, when } = await watch(id);
    expect(alarms.map(({ alarm }) => alarm)).toEqual(codes);
    expect([when(calls.fullThrust), when(calls.throttleDown)]).toEqual([undefined, undefined]);
  });
});

const HABITS = [
  [/Stop the engine!|Hold ↑ until|press ↑/, { thrust: 1 }],
  [/press ↓/, { level: true }],
  [/press →/, { right: true }],
  [/press ←/, { left: true }],
];
const byPrompts = {
  flier: 'cues',
  hands: ({ prompt }) => HABITS.find(([words]) => words.test(prompt.text))?.[1] ?? {},
};

describe('the way home', () => {
  it('is flown from lift-off on its prompts alone in under six minutes, and says why Eagle catches up', async () => {
    const { flight, minutes, when } = await watch('eagle-liftoff', byPrompts);
    expect(flight.telemetry.status).toBe('landed');
    expect(minutes).toBeLessThan(6);
    expect(when(calls.catchingUp)).toBeDefined();
    expect(scoreFlight(flight).total).toBeGreaterThan(50);
  });

  it('keeps the engine lit through a stray touch', async () => {
    const tab = openTab();
    const attempt = await begin(tab, '#/fly/eagle-liftoff');
    flyOn(attempt, { until: (now) => now.time > 5 });
    tab.hands.reading = { lever: 0.5 };
    expect(flyOn(attempt, { until: (now) => now.time > 8 }).throttle).toBe(1);
  });

  it.each([20, 9800])('resumes at %d s with the same ending', async (seconds) => {
    const items = {};
    const tab = openTab(items);
    const attempt = await begin(tab, '#/fly/eagle-liftoff');
    attempt.cockpit.choose('auto');
    flyOn(attempt, { until: (now) => now.time >= seconds });
    saveAttempt(tab, attempt);
    const reloaded = openTab(items);
    const resumed = await resume(reloaded, savedFlights(reloaded.progress.read())[0]);
    const until = (now) => now.time >= (seconds < 9000 ? 600 : Infinity);
    expect(flyOn(resumed, { until })).toEqual(flyOn(attempt, { until }));
  });

  it('ends with a clear result for one who backs away', async () => {
    const { tab, flight } = await watch('eagle-docking', {
      flier: 'cues',
      hands: () => ({ left: true }),
    });
    const view = await viewOf(flight.setup);
    expect(
      `${headline(tab.locale, { flight, view })}: ${verdict(tab.locale, { flight, view })}`,
    ).toMatch(/^Adrift: .*too far/);
  });

  it('says that a burn has gone by, and shows what is left of every burn that it asks for', async () => {
    const gauges = new Set();
    function hands(words, now) {
      if (words.prompt.text.startsWith('Hold')) gauges.add(words.readouts[2].label);
      return now.time < 100 ? {} : byPrompts.hands(words);
    }
    const { when, flight } = await watch('eagle-rendezvous', { flier: 'cues', hands });
    expect(when(calls.missed).time).toBeLessThan(100);
    expect([[...gauges], flight.telemetry.status]).toEqual([['BURN'], 'landed']);
  });

  it('says so when the port has been passed', async () => {
    const tab = openTab();
    const attempt = await begin(tab, '#/fly/eagle-docking');
    tab.hands.reading = { right: true };
    const now = flyOn(attempt, { until: ({ x, other }) => x > other.x + 20 });
    const { prompt, offerRetry } = attempt.cockpit.words(now, false);
    expect([prompt.text, offerRetry]).toEqual([expect.stringMatching(/^You went past/), true]);
  });

  it('gives the reason for a broken port in numbers', async () => {
    const hands = (words, now) =>
      Number(words.readouts[0].value) > 30 ? byPrompts.hands(words, now) : {};
    const { tab, flight } = await watch('eagle-docking', { flier: 'cues', hands });
    const view = await viewOf(flight.setup);
    expect(verdict(tab.locale, { flight, view })).toMatch(
      /Speed \d\.\d\d.m\/s\. The limit is 0\.30/,
    );
  });
});

it.each(CHAPTERS)('%s takes about the %d minutes that its chapter says', async (id, stated) => {
  const { minutes } = await watch(id);
  expect(Math.abs(minutes - stated), `${minutes} minutes`).toBeLessThan(0.8);
});

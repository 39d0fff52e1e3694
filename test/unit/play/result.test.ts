// Whatever the flight, a result's stars, figures and advice must agree as the player reads them.

import { expect, it } from 'vitest';
import { briefingOf, MISSIONS, PILOTS } from '../../../src/engine.ts';
import { adviceText } from '../../../src/screens/result/advice.ts';
import { bestLine } from '../../../src/screens/result/lines.ts';
import { reportOn } from '../../../src/screens/result/report.ts';
import { verdict } from '../../../src/screens/result/verdict.ts';
import { wordingOf } from '../../../src/screens/result/wording.ts';
import { createRandom } from '../../../src/sim/random.ts';
import { cleanProfile } from '../storage/logbooks.ts';
import { begin, finish, openTab } from '../storage/tabs.ts';
import { mostWordsOf, MOST_WORDS } from './words.ts';

const TIMED = MISSIONS.filter(({ kind }) => kind === 'campaign' || kind === 'daily');
const turnsOf = (missions, count) =>
  Array.from({ length: count }, (_, index) => missions[(index + 1) % missions.length]);
const FLIGHTS = [
  ...turnsOf(
    TIMED.filter(({ setup }) => !setup(1).goals),
    160,
  ),
  ...turnsOf(
    TIMED.filter(({ setup }) => setup(1).goals),
    12,
  ),
  // Few mongrels land well and yet burn too much.
  ...['apollo11-1', 'apollo11-6'].map((id) => ({ id, pilot: dawdler })),
];

/** The autopilot, after a long hover. */
function dawdler(briefing) {
  const control = PILOTS.auto(briefing);
  return (now) =>
    now.time < (briefing.goals ? 30 : 12)
      ? { throttle: Number(now.vy < 0 || now.altitude < 5), turn: 0 }
      : control(now);
}

/** Part of the way by one pilot and the rest by another, with a wrong idea of the gear and of the pad. */
function mongrel(briefing, { between }) {
  const [shift, nerve, handover] = [between(-5, 5), between(0.4, 1.12), between(0, 25)];
  const misled = {
    ...briefing,
    params: { ...briefing.params, maxSink: nerve * briefing.params.maxSink },
    pads: briefing.pads.map((pad) => ({
      ...pad,
      x: pad.x + shift,
      width: pad.width * between(0.3, 1),
    })),
  };
  const [first, second] = [0, 1].map(() =>
    (between(0, 1) < 0.6 ? PILOTS.ace : PILOTS.auto)(misled),
  );
  const dawdle = between(0, 1) < 0.2 ? between(0, 12) : 0;
  return (now) => {
    // On an errand, one who has missed the pad would try again for ever.
    if (now.time > 100) return { throttle: Number(now.time % 20 < 8), turn: 1 };
    const command = (now.time < handover ? first : second)(now);
    return now.time < dawdle
      ? { ...command, throttle: Math.max(command.throttle, now.vy < 0 ? 1 : 0) }
      : command;
  };
}

/** Advice for one who finished a sprint, but had to go back for a hoop or the pad. */
const WENT_BACK = ['line-up', 'brake-sooner'];

const numbersIn = (words) => words.match(/\d+\.\d+/g)?.map(Number) ?? [];

it('no result contradicts itself, or says too much', async () => {
  cleanProfile();
  const tab = openTab();
  const seen = new Set();
  for (let seed = 1; seed <= FLIGHTS.length; seed++) {
    const { id, pilot: make = mongrel } = FLIGHTS[seed - 1];
    const attempt = await begin(tab, `#/fly/${id}`);
    const pilot = make(briefingOf(attempt.recorder.flight), createRandom(seed));
    const report = reportOn(attempt, finish(tab, attempt, { pilot }), null);
    await tab.progress.sync();
    const { stars, advice, result, targets, before, isNewBest } = report;
    const said = adviceText(tab.locale, advice);
    const [{ figure, wants, line: shown }, line] = [
      wordingOf(tab, report),
      verdict(tab.locale, report),
    ];
    const check = (fact) =>
      expect(fact, `seed ${seed}: ${String(stars)} ${figure} ${line} ${said}`);
    const kind = advice.missed?.kind ?? advice.kind;
    seen.add(kind);
    check(mostWordsOf(tab, report)).toBeLessThanOrEqual(MOST_WORDS);

    if (result.status !== 'landed') {
      check([stars, isNewBest, result.wings]).toEqual([[false, false, false], false, undefined]);
      check(figure).not.toMatch(/\d/);
      check(said).not.toMatch(/Well|Nice|All three|Beautifully/);
      continue;
    }
    // The advice is about the first thing that is missing, and praise comes only when nothing is.
    const [time] = numbersIn(figure);
    const allowed = !stars[1]
      ? ['soft', 'centred', 'all-soft', 'prompt', 'gates']
      : !stars[2]
        ? ['save-fuel', 'keep-speed', ...WENT_BACK]
        : result.wings
          ? ['perfect']
          : ['quicker'];
    check(allowed).toContain(kind);
    check(wants.map((want) => want === '')).toEqual(stars);
    if (stars.every(Boolean)) check(shown).toMatch(/^(Three stars|Bronze|Silver|Gold|Wings)!/);
    check(result.wings).toBe(time < targets.ace);
    if (!report.flight.setup.goals) check(numbersIn(line)[0] > 1.2).toBe(kind === 'soft');
    const praise = /^(Well done|Well flown|Nice and soft|All three stars|Beautifully flown)!/;
    check(praise.test(said)).toBe(!WENT_BACK.includes(kind));
    check(line).not.toMatch(/\.\d{3}/);
    if (advice.kind === 'quicker')
      check(numbersIn(said)[0]).toBeCloseTo(time - targets.ace + 0.01, 5);
    check(bestLine(tab, report).includes('under')).toBe(isNewBest);
    check(isNewBest).toBe(before !== undefined && time < before.time);
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'soft',
      'centred',
      'all-soft',
      'save-fuel',
      'keep-speed',
      'quicker',
      'to-pad',
    ]),
  );
});

it('with dead instruments, advice names no reading', async () => {
  cleanProfile();
  const tab = openTab();
  const attempt = await begin(tab, '#/fly/apollo12-3');
  const { advice } = reportOn(attempt, finish(tab, attempt), null);
  expect(adviceText(tab.locale, advice)).toMatch(/^Brake early\D+$/);
});

// Advice at speed and among rock is judged as the rest is: a model player fails, reads the English
// sentence, and flies again.

import { expect, it } from 'vitest';
import { adviceFor } from '../../../src/coach/advice.ts';
import { text } from '../../../src/i18n/languages/en/index.ts';
import { createLocale } from '../../../src/i18n/locale.ts';
import { findMission } from '../../../src/modes/modes.ts';
import { fuelBurned } from '../../../src/scoring/score.ts';
import { adviceText } from '../../../src/screens/result/advice.ts';
import { causeOf } from '../../../src/screens/result/verdict.ts';
import { createRandom } from '../../../src/sim/random.ts';
import { clamp, flyByHand } from './players.ts';
import { sprint, STEADY } from './sprinter.ts';

const FLIGHTS = 30;
const MOST_ADVICE = 3;
const locale = createLocale('en', text, 'metres');
const SPRINTS = [
  'apollo11-6',
  'apollo12-6',
  'apollo14-6',
  'apollo15-6',
  'apollo16-6',
  'apollo17-6',
  'pit-4',
];

/** Each gives what a sentence changes in the player's style. */
const READINGS = [
  [
    /^Brake sooner: (\d+) m before the pad, lean right back with thrust\.$/,
    (brakeAt) => ({ brakeAt }),
  ],
  [/^You missed a hoop\. Aim early, and keep SPEED under (\d+)\.$/, (pace) => ({ pace, high: 0 })],
  [/^Stay low under rock, and keep SPEED under (\d+)\.$/, (pace) => ({ pace, high: 0 })],
  [
    /^Climb before the ground does, and keep SPEED under (\d+)\.$/,
    (pace) => ({ pace, clearance: STEADY.clearance }),
  ],
  [/^Under rock, climb gently and keep ROOF above (\d+) m\.$/, (roof) => ({ roof })],
  [
    /^From (\d+) m up, (level out, )?use full thrust, then keep SINK near 1\.$/,
    (slowFrom) => ({ slowFrom }),
  ],
];

function fly(setup, style) {
  const flown = flyByHand(setup, { device: 'touch' }, (seen, flight) =>
    sprint(style, seen, flight),
  );
  // With the second star won and the third lost, a finish is told of any mistake too.
  const advice = adviceFor({ ...flown, flight: { ...flown.flight, widestGate: 0 } }, { par: 1 });
  return {
    flight: flown.flight,
    advice,
    sentence: adviceText(locale, advice).replaceAll('\u00a0', ' '),
  };
}

const MISTAKES = {
  'brake-sooner': ({ between }) => ({ pace: between(11, 16), brakeAt: between(0, 35) }),
  'line-up': ({ between }) => ({ pace: between(16, 28), high: between(0, 15) }),
  'slow-for-rock': ({ between }) => ({ pace: between(12, 26), high: between(5, 30) }),
  'slow-for-ground': ({ between }) => ({ pace: between(16, 28), clearance: between(-2, 4) }),
  'mind-roof': ({ between }) => ({ pace: between(3, 4.5), high: between(15, 50) }),
};

const hasArrived = ({ telemetry: { status, resting, done } }) =>
  status === 'landed' || (resting && done[0]);

it.each(Object.entries(MISTAKES))(
  'after "%s", 9 in 10 arrive within three pieces of advice',
  (kind, mistake) => {
    const missions = kind === 'mind-roof' ? ['pit-3'] : SPRINTS;
    const piecesNeeded = [];
    for (let seed = 1; piecesNeeded.length < FLIGHTS && seed < 20 * FLIGHTS; seed++) {
      const setup = findMission(missions[seed % missions.length]).setup(1);
      const style = { ...STEADY, ...mistake(createRandom(seed, 23)) };
      let last = fly(setup, style);
      if (last.advice.kind !== kind) continue;
      const isMended = () => hasArrived(last.flight) && last.advice.kind !== kind;
      let pieces = 0;
      for (; pieces < MOST_ADVICE && !isMended(); pieces++) {
        const [wording, change] = READINGS.find(([each]) => each.test(last.sentence)) ?? [];
        // A sentence that it cannot read counts as a failure.
        if (!change) break;
        last = fly(setup, Object.assign(style, change(Number(wording.exec(last.sentence)[1]))));
      }
      piecesNeeded.push(isMended() ? pieces : Infinity);
    }
    const within = [1, 2, 3].map((most) => piecesNeeded.filter((pieces) => pieces <= most).length);
    console.info(`${kind}: ${within.join(', ')} of ${FLIGHTS} arrive`);
    expect(piecesNeeded).toHaveLength(FLIGHTS);
    expect(within[2]).toBeGreaterThanOrEqual(0.9 * FLIGHTS);
  },
);

it('whoever comes down on the rock beside the shaft is sent to the gap, and lands through it', () => {
  const pit = findMission('pit-1').setup(1);
  const setup = { ...pit, start: { ...pit.start, x: 240, altitude: 30, vx: 6 } };
  const comeDownAt = (x, waits) =>
    flyByHand(setup, { device: 'touch' }, (seen) => {
      const isThere = Math.abs(x - seen.x) < 6 && Math.abs(seen.vx) < 1;
      const sink = waits && !isThere ? 0 : Math.min(4, 0.8 + seen.altitude / 8);
      return { sink, lean: clamp(12 * (clamp((x - seen.x) / 8, 6) - seen.vx), 20) };
    });
  const crash = comeDownAt(setup.targetX, false);
  expect(causeOf(locale, crash)).toBe('Hit rock');
  expect(adviceFor(crash, {})).toEqual({ kind: 'find-gap' });
  expect(comeDownAt(setup.targetX, true).flight.telemetry.status).toBe('landed');
});

it.each([
  ['Hit roof', 'pit-3', { pace: 4, high: 40 }],
  ['Overshot', 'apollo12-6', { pace: 14, brakeAt: 0 }],
])('the cause is "%s" on %s for %o', (cause, id, style) => {
  expect(causeOf(locale, fly(findMission(id).setup(1), { ...STEADY, ...style }))).toBe(cause);
});

it.each(SPRINTS)('on %s, flying faster saves fuel, as the advice for the third star says', (id) => {
  const [slow, fast] = [10, 12].map(
    (pace) => fly(findMission(id).setup(1), { ...STEADY, pace }).flight,
  );
  expect([slow, fast].every(hasArrived)).toBe(true);
  expect(fuelBurned(fast)).toBeLessThan(0.95 * fuelBurned(slow));
  const centred = { flight: { ...slow, widestGate: 0 }, states: [] };
  expect(adviceFor(centred, { par: 50 })).toEqual({ kind: 'keep-speed', par: 50 });
});

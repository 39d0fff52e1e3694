import { beforeEach, expect, test } from 'vitest';
import { clockReadout, flyingReadouts, landingReadouts } from '../../../src/hud/readouts.ts';
import { createFlight } from '../../../src/sim/flight.ts';
import { box, hopper } from '../coach/hopper.ts';
import { hold } from '../sim/flights.ts';
import { cleanProfile } from '../storage/logbooks.ts';
import { begin, flyOn, openTab } from '../storage/tabs.ts';

beforeEach(cleanProfile);

test.each(['set=gravity=0&set=enginePower=0', 'set=gravity=0', 'set=enginePower=0'])(
  'the instruments show only real numbers with %s',
  async (changes) => {
    const tab = openTab();
    const attempt = await begin(tab, `#/fly/classic?${changes}`);
    const { cockpit } = attempt;
    for (const [index, reading] of [{}, { thrust: 1 }, { lever: 0.5, stick: 1 }].entries()) {
      tab.hands.reading = reading;
      const now = flyOn(attempt, { until: ({ time }) => time >= index });
      const words = cockpit.words(now, index === 0);
      expect(words.readouts).toHaveLength(4);
      // JSON alone would write NaN as null.
      const shown = JSON.stringify([words, cockpit.gauges(now)], (_key, value) =>
        typeof value === 'number' ? String(value) : value,
      );
      expect(shown).not.toMatch(/NaN|Infinity|∞/);
    }
  },
);

test('a rescue’s clock counts up to its deadline, as its targets do', () => {
  const { locale } = openTab();
  const at = (time) => clockReadout(locale, { time }, 40, 76);
  expect(at(19)).toMatchObject({ value: '19.0', unit: '/76', bar: 0.25, state: undefined });
  expect(at(70)).toMatchObject({ value: '70.0', state: 'urgent' });
});

test.each([
  ['ALT SINK DRIFT FUEL', { altitude: 10 }],
  ['ROOF SINK DRIFT FUEL', { altitude: 30 }],
  ['ROOF SINK SPEED FUEL', { altitude: 30, vx: 12 }],
  ['ALT SINK SPEED FUEL', { altitude: 30, vx: 12, x: 600 }],
])('a sprint under rock shows %s for %o', (labels, start) => {
  const flight = createFlight(hopper({ terrain: { rocks: [box(0, 500, 44, 60)] }, start }));
  const readouts = flyingReadouts(openTab().locale, flight.telemetry, flight, null);
  expect(readouts.map(({ label }) => label).join(' ')).toBe(labels);
  // The hopper is 4.6 m tall.
  if (labels.startsWith('ROOF')) expect(readouts[0].value).toBe('9.4');
});

test('over rock, ALT is the gap to that', () => {
  const flight = createFlight(
    hopper({ terrain: { rocks: [box(0, 500, 44, 60)] }, start: { altitude: 66 } }),
  );
  const [first] = flyingReadouts(openTab().locale, flight.telemetry, flight, null);
  expect(first).toMatchObject({ label: 'ALT', value: '6.0' });
});

test('a replay names a failure from its alarm on', () => {
  const setup = { ...hopper(), failures: [{ parameter: 'fuelLeak', value: 1, time: 1 }] };
  const fifthAfter = (steps) => {
    const { telemetry } = hold(createFlight(setup), { throttle: 0.5 }, steps);
    return landingReadouts(openTab().locale, telemetry, createFlight(setup))[4];
  };
  expect(fifthAfter(59)).toBeUndefined();
  expect(fifthAfter(60)).toMatchObject({ label: 'ALARM', value: 'Leak' });
});

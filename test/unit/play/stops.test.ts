// A stop on an errand, with a thumb that never leaves the lever.

import { expect, it } from 'vitest';
import { cleanProfile } from '../storage/logbooks.ts';
import { begin, flyOn, openTab } from '../storage/tabs.ts';

it.each([0.1, 0.4, 0.55])(
  'a thumb that lands at %d stays down, and leaves by moving up',
  async (lever) => {
    cleanProfile();
    const tab = openTab();
    const attempt = await begin(tab, '#/fly/apollo16-4');
    const { flight } = attempt.recorder;
    function hold(position, seconds) {
      const end = flight.telemetry.time + seconds;
      tab.hands.reading = { lever: position };
      return flyOn(attempt, { until: ({ time }) => time >= end });
    }
    const hop = ({ tick }) => ({ throttle: Number(tick < 22), turn: 0 });
    flyOn(attempt, { pilot: hop, until: () => flight.touchdown !== null });
    const { fuel } = hold(lever, 1);
    expect(hold(lever + 0.03, 1)).toMatchObject({ resting: true, throttle: 0, fuel });
    expect(hold(0.9, 2)).toMatchObject({ status: 'flying', resting: false });
    expect(flight.telemetry.vy).toBeGreaterThan(0);
  },
);

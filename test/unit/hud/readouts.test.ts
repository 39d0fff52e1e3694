import { beforeEach, expect, test } from 'vitest';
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

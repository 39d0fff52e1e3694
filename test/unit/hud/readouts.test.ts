import { beforeEach, expect, test } from 'vitest';
import { clockReadout } from '../../../src/hud/readouts.ts';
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

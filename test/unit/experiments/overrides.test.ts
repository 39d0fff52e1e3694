import { expect, test } from 'vitest';
import { applyOverrides, formatFlags, parseOverrides } from '../../../src/experiments/overrides.ts';
import { CLASSIC } from '../../../src/modes/classic.ts';

test('changes parameters and the start in a copy', () => {
  const setup = CLASSIC.setup(1);
  const changed = applyOverrides(
    setup,
    parseOverrides(['gravity=9', 'start.vx = -2e3', 'gravity=.5']),
  );
  expect([changed.params.gravity, changed.start.vx]).toEqual([0.5, -2000]);
  expect(setup).toEqual(CLASSIC.setup(1));
});

test('reads back the flags that it writes', () => {
  const overrides = { gravity: 1e-7, 'start.angle': -12.5 };
  expect(parseOverrides(formatFlags(overrides).split('--set ').slice(1))).toEqual(overrides);
});

test.each([
  ['gravty=1', 'Did you mean "gravity"?'],
  ['engine-power=1', 'Did you mean "enginePower"?'],
  ['vx=1', 'Did you mean "start.vx"?'],
  ['constructor=1', /^Unknown setting "constructor"\.$/],
  ['gravity', 'name=value'],
  ['gravity=', 'from 0 to 30'],
  ['gravity=31', 'from 0 to 30, not "31"'],
  ['gravity=1,6', 'not "1,6"'],
  ['gravity=0x1', 'not "0x1"'],
  ['start.vx=NaN', 'from -2000 to 2000'],
  ['radius=5', 'at least 100000'],
  ['minThrottle=0.9 maxPartThrottle=0.5', 'must not be above'],
])('refuses %s', (texts, message) => {
  expect(() => applyOverrides(CLASSIC.setup(1), parseOverrides(texts.split(' ')))).toThrow(message);
});

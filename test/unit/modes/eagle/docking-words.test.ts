import { expect, test } from 'vitest';
import { text } from '../../../../src/i18n/languages/en/index.ts';
import { createLocale } from '../../../../src/i18n/locale.ts';
import { CAPTURE } from '../../../../src/sim/docking/capture.ts';
import { missText } from '../../../../src/views/eagle/docking.ts';

test.each([
  [0.027, 'Speed 0.02 m/s. It needs 0.03 m/s.'],
  [0.303, 'Speed 0.31 m/s. The limit is 0.30 m/s.'],
])('a docking that only just misses at %d m/s is told apart from the limit', (value, said) => {
  const fine = { isWithin: true };
  const closing = { ...CAPTURE.closing, value, isWithin: false };
  const figures = { closing, sideways: fine, offAxis: fine, offLine: fine };
  expect(missText(createLocale('en', text, 'metres'), figures).replaceAll('\u00a0', ' ')).toBe(
    said,
  );
});

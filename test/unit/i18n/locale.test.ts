import { expect, test } from 'vitest';
import { createFormat } from '../../../src/i18n/format.ts';
import { chooseLanguage } from '../../../src/i18n/locale.ts';
import { keyName } from '../../../src/ui/key-names.ts';

test.each([
  [['zh-Hant'], 'zh-Hant'],
  [['zh-Hant', 'zh-CN'], 'zh-Hant'],
  [['zh-Hant-CN'], 'zh-Hant'],
  [['zh-TW'], 'zh-Hant'],
  [['zh-hk'], 'zh-Hant'],
  [['zh-Hans-TW'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['', 'fr', 'zh-CN', 'en'], 'zh-Hans'],
  [['fr'], 'en'],
])('with both Chinese scripts to choose from, %j gets %s', (preferred, language) => {
  expect(chooseLanguage(preferred, ['en', 'zh-Hans', 'zh-Hant'])).toBe(language);
  expect(chooseLanguage(preferred, ['zh-Hant', 'zh-Hans', 'en'])).toBe(language);
});

test('a script that the game lacks gets the other script, and not English', () => {
  expect(chooseLanguage(['zh-TW', 'en'], ['en', 'zh-Hans'])).toBe('zh-Hans');
});

test.each([
  [0, '0:00'],
  [3599.9, '59:59'],
  [3600, '1:00:00'],
  [222 * 60 + 5, '3:42:05'],
])('the clock shows %d seconds as %s', (seconds, shown) => {
  expect(createFormat('en', 'metres').clock(seconds)).toBe(shown);
});

/** Every sentence of a language, with a mark in place of each figure that it is given. */
function sentencesOf(words) {
  if (typeof words === 'object') return Object.values(words).flatMap(sentencesOf);
  return [typeof words === 'function' ? words(...Array(words.length).fill('#')) : words];
}

const WORDS = import.meta.glob('../../../src/i18n/languages/*/{index,eagle,editor,lab}.ts', {
  eager: true,
});

test.each(Object.entries(WORDS))('no sentence has a length in units of its own: %s', (_, text) => {
  const length = /\d\s?((k?m|ft|mi|(kilo)?metres?|feet|miles?)\b|[千厘]?米|公里|英[尺里])/;
  expect(sentencesOf(text).filter((sentence) => length.test(sentence))).toEqual([]);
});

test.each([
  ['Semicolon', ';'],
  ['KeyW', 'W'],
  ['Digit1', '1'],
  ['ArrowLeft', '←'],
  ['ShiftLeft', 'Left Shift'],
  ['NumpadAdd', 'Num +'],
])('the key %s is called %s', (code, name) => {
  expect(keyName(code)).toBe(name);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodePilotLink, pilotAddress } from '../../../src/exercises/link.ts';
import { addressIn, holdsLink } from '../../../src/navigation/pasted.ts';

const LINK = readFileSync('test/fixtures/pilots/wobble.txt', 'utf8').trim();
const source = readFileSync('test/fixtures/pilots/wobble.mjs', 'utf8');
const WOBBLE = { name: 'Wobble', task: 'exercise-1', source };

test('a link of version 1 opens, for ever', () => {
  expect(decodePilotLink(LINK)).toEqual(WOBBLE);
});

test.each([
  `Look: https://example.org/moon/${LINK}?by=Ada, it lands!`,
  `> https://example.org/${LINK.replace(/.{70}/g, '$&\r\n> ')}?by=Ada`,
  `https://example.org/?to=${encodeURIComponent(`https://example.org/${LINK}?by=Ada`)}`,
  `${LINK.replace('#/pilot/', '')}?by=Ada`,
])('it is found in a message, with its call sign: %#', (message) => {
  expect(holdsLink(message)).toBe(true);
  expect(addressIn(message)).toBe(`${pilotAddress(WOBBLE)}?by=Ada`);
});

test.each([
  ['cut-off', LINK.slice(0, -20)],
  ['cut-off', '#/pilot/'],
  ['damaged', LINK.replace(/(.{60})./, '$1_')],
  ['too-new', LINK.replace('p1v', 'p2v')],
  ['foreign', '#/pilot/hello'],
  ['damaged', pilotAddress({ ...WOBBLE, source: 'a'.repeat(100_001) })],
])('one that is %s is refused', (code, link) => {
  expect(() => decodePilotLink(link)).toThrow(expect.objectContaining({ code }));
});

test('a name cannot turn the text around it', () => {
  const { name } = decodePilotLink(pilotAddress({ ...WOBBLE, name: ' a\u202eb\n<i> ' }));
  expect(name).toBe('ab <i>');
});

// A link as it arrives: in a sentence, a mail or a redirect.

import { expect, it } from 'vitest';
import { readFileSync } from 'node:fs';
import { parseAddress, replayAddress } from '../../../src/navigation/addresses.ts';
import { addressIn, holdsLink } from '../../../src/navigation/pasted.ts';
import { encodeLink } from '../../../src/replay/link.ts';
import { record, refusal } from '../replay/flights.ts';

const HOST = 'https://example.org/game/?from=chat';
const code = encodeLink(record());
const url = (by) => HOST + replayAddress(code, by);
const redirect = (address) => `https://example.com/?url=${encodeURIComponent(address)}&data=1`;
const opened = (text) => {
  const { name, query } = parseAddress(addressIn(text));
  return [name, Object.fromEntries(query)];
};

it.each([
  ['after a number sign', (link) => `Daily #10, beat this ${link}`],
  ['before a full stop', (link) => `Try ${link}. It is hard.`],
  ['in brackets', (link) => `[Mine](${link}), or <${link}>`],
  ['in a row of a spreadsheet', (link) => `7,${link},late`],
  ['in quotes', (link) => `“${link}”`],
  ['in Chinese', (link) => `看${link}，快来！`],
  ['over several quoted lines', (link) => link.replace(/[\w-]{60}/g, '$&\n> ')],
  ['in a redirect', redirect],
  ['in two redirects', (link) => redirect(redirect(link))],
  ['as a bare code', (link) => link.split('#/replay/')[1]],
  ['before the link that it answers', (link) => `${link}\n> ${url('Someone else')}`],
  ['after a challenge', (link) => `${HOST}#/fly/classic?beat=9&by=Other ${link}`],
])('a call sign survives %s', (_, send) => {
  for (const by of ['Ben', 'J.R.', 'R&D 100%', 'a+b #1', '嫦娥。', ''])
    expect(opened(send(url(by)))).toEqual(['replay', by ? { by } : {}]);
});

it('a race stays a race', () => {
  expect(opened(`#1! ${url('Ben').replace('replay', 'race')}!`)).toEqual(['race', { by: 'Ben' }]);
});

it('a challenge keeps its claim, on a mission or on a site', () => {
  const claim = { beat: '14.5', by: 'Ben' };
  expect(opened(`Daily #10 (${HOST}#/fly/daily?seed=20270103&amp;beat=14.5&amp;by=Ben).`)).toEqual([
    'fly',
    { seed: '20270103', ...claim },
  ]);
  const site = readFileSync('test/fixtures/sites/v1.txt', 'utf8').trim();
  expect(opened(`Site #2: ${site}?beat=14.5&by=Ben.`)).toEqual(['site', claim]);
  expect(addressIn(`Try ${HOST}#/fly/apollo11-1.`)).toBe('#/fly/apollo11-1');
});

it('text with no link is refused', () => {
  expect([holdsLink('Daily #10'), holdsLink('#/fly/daily'), holdsLink(url(''))]).toEqual([
    false,
    true,
    true,
  ]);
  expect(refusal(() => addressIn('Daily #10'))).toMatch(/^foreign/);
});

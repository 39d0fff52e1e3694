// Files and links from release 1. Every later release must open them and get the same hashes, so
// when one of these fails, mend the code and leave the fixture alone.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseRecording } from '../../../src/replay/file.ts';
import { decodeLink } from '../../../src/replay/link.ts';
import { verify } from '../../../src/replay/verify.ts';

const fixture = (name) => readFileSync(new URL(`../../fixtures/v1/${name}.json`, import.meta.url));
const golden = JSON.parse(fixture('golden').toString());

function expectHash(claim, hash) {
  const { mismatch, flown } = verify(claim);
  expect([mismatch, flown.result.hash]).toEqual([null, hash]);
}

test.each(golden)('the link of $name gives its hash', ({ link, hash }) => {
  expectHash(decodeLink(link), hash);
});

test.each(['classic', 'campaign'])(
  'the %s recording verifies, with the hash of its link',
  (name) => {
    expectHash(parseRecording(fixture(name)), golden.find((each) => each.name === name).hash);
  },
);
